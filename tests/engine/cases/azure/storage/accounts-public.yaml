replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.Storage/storageAccounts:
    - id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Storage/storageAccounts/assets
      name: assets
      location: westeurope
      properties: {allowBlobPublicAccess: true, publicNetworkAccess: Disabled, networkAcls: {defaultAction: Deny}}
    - {name: legacy, properties: {}}
    - {name: closed, properties: {allowBlobPublicAccess: false}}
rows:
  - [<subscription_id>, web-prod, assets, westeurope, allowed, Disabled, Deny]
  - {name: legacy, anonymous_access: not set, public_network_access: Enabled, firewall_default: Allow}
