sends:
  POST /dns/v1/projects/my-project/managedZones/example-com/rrsets: {name: <name>, type: <type>, ttl: 300, rrdatas: [<value>]}
