replies:
  GET /subscriptions/<subscription_id>/resources:
    - {id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/purgeable, name: purgeable}
    - {id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/legacy, name: legacy}
    - {id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/hard-delete, name: hard-delete}
    - {id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/safe, name: safe}
  GET /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/purgeable:
    name: purgeable
    location: westeurope
    properties: {enableSoftDelete: true}
  GET /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/legacy:
    name: legacy
    location: westeurope
    properties: {}
  GET /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/hard-delete:
    name: hard-delete
    location: westeurope
    properties: {enableSoftDelete: false, enablePurgeProtection: true}
  GET /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/safe:
    name: safe
    location: westeurope
    properties: {enableSoftDelete: true, enablePurgeProtection: true}
rows:
  - [<subscription_id>, web-prod, purgeable, westeurope, 1, 0]
  - {name: legacy, soft_delete: 0, purge_protection: 0}
  - {name: hard-delete, soft_delete: 0}
---
replies:
  GET /subscriptions/<subscription_id>/resources:
    - {id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/purgeable, name: purgeable}
    - {id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/fresh, name: fresh}
  GET /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/purgeable: {name: purgeable, properties: {enableSoftDelete: true, enablePurgeProtection: true}}
  GET /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/fresh: {name: fresh, properties: {}}
  GET /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.KeyVault/vaults/*: {$status: 404}
rows:
  - {name: fresh}
