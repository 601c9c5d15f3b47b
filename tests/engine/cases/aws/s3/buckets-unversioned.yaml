replies:
  ListBuckets max-buckets=10000:
    Buckets:
      - {Name: never, BucketRegion: eu-west-1}
      - {Name: paused, BucketRegion: us-east-1}
      - {Name: versioned, BucketRegion: us-east-1}
  AWS::S3::Bucket eu-west-1:
    - BucketName: never
  AWS::S3::Bucket us-east-1:
    - BucketName: paused
      VersioningConfiguration: {Status: Suspended}
    - BucketName: versioned
      VersioningConfiguration: {Status: Enabled}
rows:
  - [never, eu-west-1, NeverEnabled]
  - [paused, us-east-1, Suspended]
