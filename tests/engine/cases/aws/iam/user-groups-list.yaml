moto:
  - iam.create_user: {UserName: alice}
  - iam.create_group: {GroupName: ops}
  - iam.create_group: {GroupName: admins}
  - iam.create_group: {GroupName: billing}
  - iam.add_user_to_group: {GroupName: ops, UserName: alice}
  - iam.add_user_to_group: {GroupName: admins, UserName: alice}
rows:
  - [admins, "arn:aws:iam::123456789012:group/admins"]
  - [ops, "arn:aws:iam::123456789012:group/ops"]
