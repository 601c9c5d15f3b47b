replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.OperationalInsights/workspaces:
    - {id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.OperationalInsights/workspaces/ops-logs, name: ops-logs, location: westeurope, properties: {retentionInDays: 30}}
    - {name: unset, properties: {}}
    - {name: enough, properties: {retentionInDays: 90}}
    - {name: year, properties: {retentionInDays: 365}}
rows:
  - [<subscription_id>, web-prod, ops-logs, westeurope, 30]
  - {name: unset, retention_days: null}
