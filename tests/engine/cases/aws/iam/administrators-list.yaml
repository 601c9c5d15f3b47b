replies:
  ListUsers:
    Users:
      - {UserName: admin-user, Arn: "arn:aws:iam::123456789012:user/admin-user"}
      - {UserName: plain-user, Arn: "arn:aws:iam::123456789012:user/plain-user"}
  ListAttachedUserPolicies UserName=admin-user:
    AttachedPolicies: [{PolicyArn: "arn:aws:iam::aws:policy/AdministratorAccess"}]
  ListAttachedUserPolicies UserName=plain-user:
    AttachedPolicies: [{PolicyArn: "arn:aws:iam::aws:policy/AdministratorAccess-Amplify"}]
  ListGroups:
    Groups:
      - {GroupName: admin-group, Arn: "arn:aws:iam::123456789012:group/admin-group"}
      - {GroupName: plain-group, Arn: "arn:aws:iam::123456789012:group/plain-group"}
  ListAttachedGroupPolicies GroupName=admin-group:
    AttachedPolicies: [{PolicyArn: "arn:aws:iam::aws:policy/AdministratorAccess"}]
  ListAttachedGroupPolicies GroupName=plain-group:
    AttachedPolicies: [{PolicyArn: "arn:aws:iam::aws:policy/AdministratorAccess-Amplify"}]
  ListRoles:
    Roles:
      - {RoleName: admin-role, Arn: "arn:aws:iam::123456789012:role/admin-role"}
      - {RoleName: plain-role, Arn: "arn:aws:iam::123456789012:role/plain-role"}
  ListAttachedRolePolicies RoleName=admin-role:
    AttachedPolicies: [{PolicyArn: "arn:aws:iam::aws:policy/AdministratorAccess"}]
  ListAttachedRolePolicies RoleName=plain-role:
    AttachedPolicies: [{PolicyArn: "arn:aws:iam::aws:policy/AdministratorAccess-Amplify"}]
rows:
  - [user, admin-user, "arn:aws:iam::123456789012:user/admin-user"]
  - [group, admin-group, "arn:aws:iam::123456789012:group/admin-group"]
  - [role, admin-role, "arn:aws:iam::123456789012:role/admin-role"]
---
replies:
  ListUsers: {Users: []}
  ListGroups: {Groups: []}
  ListRoles:
    Roles:
      - {RoleName: admin-role, Arn: "arn:aws:iam::123456789012:role/admin-role"}
      - {RoleName: plain-role, Arn: "arn:aws:iam::123456789012:role/plain-role"}
  ListAttachedRolePolicies RoleName=admin-role:
    AttachedPolicies: [{PolicyArn: "arn:aws:iam::aws:policy/AdministratorAccess"}]
  ListAttachedRolePolicies RoleName=plain-role:
    AttachedPolicies: [{PolicyArn: "arn:aws:iam::aws:policy/AdministratorAccess-Amplify"}]
rows: [[role, admin-role, "*"]]
