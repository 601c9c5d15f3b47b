replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.Web/sites:
    - id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Web/sites/shop
      name: shop
      kind: app
      properties: {httpsOnly: false, state: Running, defaultHostName: shop.azurewebsites.net}
    - {name: unset, properties: {}}
    - {name: secure, properties: {httpsOnly: true}}
rows:
  - [<subscription_id>, web-prod, shop, app, Running, shop.azurewebsites.net]
  - {name: unset}
