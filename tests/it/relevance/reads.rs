//! The rules for questions and checks, each on the shipped catalog.

use super::{answer, avoids, finds, search};

#[test]
fn who_did_something_asks_for_a_history() {
    avoids("who suspended this okta user", "okta/users/users-list");
    avoids("who granted owner on the gcp project", "google/cloudresourcemanager/project-owners");
    finds("who resized this ec2 instance", "aws/cloudtrail/resource-changes");
}

#[test]
fn a_column_does_not_hold_the_children_of_a_thing() {
    avoids("list the versions of a lambda function", "aws/lambda/function-detail");
    avoids("list the comments of a github issue", "github/issues/issues-list");
    avoids("list the users of a github org", "github/orgs/org-settings");
}

#[test]
fn a_neighbouring_product_is_not_the_answer() {
    avoids("list the rules of an azure firewall", "azure/network/nsg-rules-list");
    finds("list secret manager secrets", "google/secretmanager/secrets-list");
    finds("list secrets manager secrets", "aws/secretsmanager/secrets-list");
}

#[test]
fn a_list_of_one_state_does_not_answer_for_another() {
    avoids("list merged pull requests in a github repo", "github/pulls/pull-requests-open");
}

#[test]
fn a_rule_stated_as_a_fact_finds_its_audit() {
    finds("s3 bucket has versioning enabled", "aws/s3/buckets-unversioned");
    finds("azure mysql server enforces tls", "azure/mysql/servers-without-tls");
    avoids("s3 buckets that have versioning enabled", "aws/s3/buckets-unversioned");
}

#[test]
fn a_label_says_what_the_rows_are() {
    finds("queues with no encryption (AWS sqs queue)", "aws/sqs/queues-unencrypted");
    finds("AWS glue job: basic details", "aws/glue/jobs-list");
    avoids("show everything (GCP kms key ring)", "google/cloudkms/keys-list");
    avoids("AWS lambda layer version: details", "aws/lambda/function-detail");
}

#[test]
fn kubernetes_objects_have_bare_names() {
    finds("restart deployment web", "k8s/apps/deployment-restart");
    finds("kubectl rollout restart deployment/web", "k8s/apps/deployment-restart");
    finds("kubectl describe deployment api", "k8s/apps/deployment-detail");
    finds("kubectl logs web-7d9f", "k8s/core/pod-logs");
}

#[test]
fn a_rule_is_about_the_thing_before_its_verb() {
    avoids(
        "github repository deletes branches after pull request merge",
        "github/pulls/pull-requests-closed",
    );
    avoids("rds snapshot is not public", "aws/rds/instances-list");
}

#[test]
fn a_row_for_each_thing_is_preferred() {
    finds("which node is every pod on", "k8s/core/pods-list");
    finds("what size is every azure vm", "azure/compute/vms-by-subscription");
}

#[test]
fn the_other_comparison_is_the_other_condition() {
    let audit = "azure/logs/workspaces-short-retention";
    finds("log analytics workspaces that keep logs for fewer than 60 days", audit);
    avoids("log analytics workspaces with a retention of more than 60 days", audit);
}

#[test]
fn what_someone_did_is_their_activity() {
    finds("what has the iam user been doing in aws", "aws/cloudtrail/user-events");
}

#[test]
fn healthy_is_not_unhealthy() {
    assert!(answer("unhealthy kubernetes pods").is_some());
    assert_ne!(answer("healthy kubernetes pods"), answer("unhealthy kubernetes pods"));
}

#[test]
fn an_owner_and_a_name_are_one_value() {
    finds("list the branches of the github repo zenith/orchard", "github/repos/branches-list");
}

#[test]
fn a_list_of_the_present_does_not_answer_for_the_future() {
    avoids("who has the pagerduty on-call tomorrow", "pagerduty/on_calls/on-call-now");
}

#[test]
fn a_key_of_ones_own_is_not_the_providers() {
    let unkeyed = "google/compute/disks-without-customer-keys";
    avoids("gce disks encrypted with a google cloud kms key", unkeyed);
    finds("gce disks that have google-managed encryption", unkeyed);
}

#[test]
fn an_entry_does_not_answer_for_what_it_leaves_out() {
    avoids("resolved security hub findings", "aws/securityhub/findings-active");
    finds("unresolved security hub findings", "aws/securityhub/findings-active");
    avoids("resolved dependabot alerts", "github/dependabot/alerts-open");
    avoids("archived guardduty findings", "aws/securityhub/guardduty-findings");
    avoids("the verbs of kubernetes cluster roles", "k8s/rbac/roles-wildcard");
}

#[test]
fn a_thing_that_is_ruled_out_is_not_the_answer() {
    finds("list the cloud run jobs, not the services", "google/run/jobs-list");
    avoids(
        "who is watching the github repo, as opposed to starring it",
        "github/activity/repo-stargazers",
    );
}

#[test]
fn another_providers_entry_does_not_answer_for_a_products_own_thing() {
    avoids(
        "which GKE versions can the cluster prod-eu be upgraded to?",
        "azure/aks/cluster-upgrades",
    );
    avoids("which GKE clusters have autoscaling", "k8s/autoscaling/autoscalers-list");
    finds("list GKE pods", "k8s/core/pods-list");
}

#[test]
fn an_id_is_not_passed_over() {
    avoids("what IAM role does i-0abc123 have", "aws/iam/roles-list");
    avoids("what's in rg-payments", "azure/resource/resource-groups-lifecycle");
}

#[test]
fn a_port_may_have_a_name_beside_its_number() {
    let plain = answer("security groups that allow ingress from 0.0.0.0/0 to port 6379");
    assert!(plain.is_some());
    assert_eq!(
        answer("security groups that allow ingress from 0.0.0.0/0 to Redis port 6379"),
        plain
    );
}

#[test]
fn a_miss_lists_few_hits_and_leads_with_the_likeliest() {
    let (hits, is_miss) = search("delete the sqs queue tomorrow");
    assert!(is_miss && hits.len() <= 5);
    assert_eq!(hits[0].0, "aws/sqs/queue-delete");
    assert_eq!(search("bake a lemon cake"), (vec![], true));
}
