replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.Compute/snapshots:
    - {name: full, properties: {timeCreated: <now-100d>}}
    - id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Compute/snapshots/before-upgrade
      name: before-upgrade
      location: westeurope
      properties:
        timeCreated: <now-400d>
        diskSizeGB: 128
        incremental: true
        creationData: {createOption: Copy, sourceResourceId: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Compute/disks/data}
    - {name: recent, properties: {timeCreated: <now-89d>}}
rows:
  - [<subscription_id>, web-prod, before-upgrade, westeurope, 400, 128, 1, "*/disks/data"]
  - {name: full, age_days: 100, incremental: 0}
