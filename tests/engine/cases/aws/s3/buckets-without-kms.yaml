replies:
  ListBuckets max-buckets=10000:
    Buckets:
      - {Name: s3-keys, BucketRegion: eu-west-1}
      - {Name: never-set, BucketRegion: us-east-1}
      - {Name: kms, BucketRegion: us-east-1}
      - {Name: dual-layer, BucketRegion: us-east-1}
  AWS::S3::Bucket eu-west-1:
    - BucketName: s3-keys
      BucketEncryption: {ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: "AES256"}}]}
  AWS::S3::Bucket us-east-1:
    - BucketName: never-set
    - BucketName: kms
      BucketEncryption: {ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: "aws:kms"}}]}
    - BucketName: dual-layer
      BucketEncryption: {ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: "aws:kms:dsse"}}]}
rows:
  - [s3-keys, eu-west-1, AES256]
  - [never-set, us-east-1, null]
