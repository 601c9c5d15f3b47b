moto:
  - rds.create_db_instance:
      {DBInstanceIdentifier: orders-db, DBInstanceClass: db.t3.micro, Engine: postgres, EngineVersion: "16.3",
       AllocatedStorage: 20, MasterUsername: root, MasterUserPassword: not-a-secret, MultiAZ: true}
  - rds.create_db_cluster:
      {DBClusterIdentifier: shop, Engine: aurora-mysql, MasterUsername: root, MasterUserPassword: not-a-secret}
  - rds.create_db_instance:
      {DBInstanceIdentifier: shop-1, DBInstanceClass: db.r6g.large, Engine: aurora-mysql, DBClusterIdentifier: shop}
rows:
  - [us-east-1, orders-db, postgres, "16.3", db.t3.micro, available, 20, true, null]
  - {db_instance_identifier: shop-1, engine: aurora-mysql, db_cluster_identifier: shop}
