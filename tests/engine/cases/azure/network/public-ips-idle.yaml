replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.Network/publicIPAddresses:
    - id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Network/publicIPAddresses/spare
      name: spare
      location: westeurope
      sku: {name: Standard}
      properties: {ipAddress: 203.0.113.7}
    - {name: on-nic, properties: {ipConfiguration: {id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Network/networkInterfaces/nic/ipConfigurations/main}}}
    - {name: on-nat, properties: {natGateway: {id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Network/natGateways/egress}}}
rows:
  - [<subscription_id>, web-prod, spare, westeurope, 203.0.113.7, Standard]
