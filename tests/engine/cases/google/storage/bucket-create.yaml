sends:
  POST /storage/v1/b?project=my-project:
    name: <bucket>
    location: <location>
    storageClass: <storage_class>
    iamConfiguration: {publicAccessPrevention: enforced, uniformBucketLevelAccess: {enabled: true}}
