# moto gives the 404, in XML, that S3 gives for a bucket without a policy.
moto: [{s3.create_bucket: {Bucket: unrelated}}]
replies:
  ListBuckets max-buckets=10000:
    Buckets:
      - {Name: no-policy, BucketRegion: us-east-1}
      - {Name: website, BucketRegion: eu-west-1}
      - {Name: private, BucketRegion: us-east-1}
  GET /website?policyStatus eu-west-1: {PolicyStatus: {IsPublic: true}}
  GET /private?policyStatus us-east-1: {PolicyStatus: {IsPublic: false}}
rows: [[website, eu-west-1]]
