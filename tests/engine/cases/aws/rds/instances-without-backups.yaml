replies:
  AWS::RDS::DBInstance:
    - {DBInstanceIdentifier: bare, Engine: mysql, BackupRetentionPeriod: 0}
    - {DBInstanceIdentifier: replica, Engine: postgres, SourceDBInstanceIdentifier: safe}
    - {DBInstanceIdentifier: safe, Engine: postgres, BackupRetentionPeriod: 7}
    - {DBInstanceIdentifier: member, Engine: aurora-mysql, DBClusterIdentifier: shop}
rows:
  - [us-east-1, bare, mysql, null]
  - [us-east-1, replica, postgres, safe]
