moto:
  - route53.create_hosted_zone: {Name: example.com, CallerReference: a, HostedZoneConfig: {Comment: "PrivateZone: true"}}
  - ec2.create_vpc: {CidrBlock: 10.0.0.0/16}
    as: vpc
  - route53.create_hosted_zone:
      Name: corp.internal
      CallerReference: b
      HostedZoneConfig: {PrivateZone: true}
      VPC: {VPCRegion: us-east-1, VPCId: <vpc.Vpc.VpcId>}
rows:
  - ["*", corp.internal., 1, 2]
  - ["*", example.com., 0, 2]
