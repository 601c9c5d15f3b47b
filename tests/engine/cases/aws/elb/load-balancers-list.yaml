moto:
  - ec2.create_vpc: {CidrBlock: 10.0.0.0/16}
    as: vpc
  - ec2.create_subnet: {VpcId: <vpc.Vpc.VpcId>, CidrBlock: 10.0.0.0/24}
    as: net
  - elbv2.create_load_balancer: {Name: web, Scheme: internet-facing, Type: application, Subnets: [<net.Subnet.SubnetId>]}
  - elbv2.create_load_balancer: {Name: db, Scheme: internal, Type: network, Subnets: [<net.Subnet.SubnetId>]}
rows:
  - [us-east-1, db, network, internal, db-*, <vpc.Vpc.VpcId>, "arn:*/db/*"]
  - [us-east-1, web, application, internet-facing, web-*, <vpc.Vpc.VpcId>, "arn:*/web/*"]
