sends:
  POST /v1/projects/my-project/services:batchEnable: {serviceIds: [run.googleapis.com]}
