replies:
  ListBuckets max-buckets=10000:
    Buckets:
      - {Name: silent, BucketRegion: eu-west-1}
      - {Name: logged, BucketRegion: us-east-1}
      - {Name: emptied, BucketRegion: us-east-1}
  AWS::S3::Bucket eu-west-1:
    - BucketName: silent
  AWS::S3::Bucket us-east-1:
    - BucketName: logged
      LoggingConfiguration: {DestinationBucketName: logs}
    - BucketName: emptied
      LoggingConfiguration: {}
rows:
  - [silent, eu-west-1]
  - [emptied, us-east-1]
