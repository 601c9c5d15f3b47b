//! The rules for changes, each on the shipped catalog.

use querylib::search::{Difference, Doubt};

use super::{answer, avoids, finds, search};

#[test]
fn let_asks_for_a_change() {
    avoids("let the azure web app accept http again", "azure/web/apps-http-allowed");
    finds("let me see the iam users in aws", "aws/iam/users-list");
}

#[test]
fn a_flag_that_selects_many_gets_no_write_for_one() {
    assert_eq!(answer("kubectl delete pods --all"), None);
    assert_eq!(answer("kubectl delete pod -l app=web"), None);
}

#[test]
fn off_and_on_is_a_restart() {
    finds("turn the ec2 instance off and on again", "aws/ec2/instance-reboot");
    avoids("turn the azure web app off and on again", "azure/web/app-stop");
    finds("turn the azure web app off", "azure/web/app-stop");
}

#[test]
fn keeping_for_a_period_sets_a_retention() {
    finds("keep the cloudwatch log group for 6 months", "aws/logs/log-group-retention-update");
}

#[test]
fn a_noun_may_open_a_change_and_a_verb_be_part_of_a_name() {
    finds("comment on the github issue", "github/issues/comment-create");
    avoids("peer the azure vnets", "azure/network/vnet-peerings-list");
    finds("azure secure score", "azure/defender/secure-score");
}

#[test]
fn a_verb_of_one_provider_needs_no_name() {
    finds("cordon node n1", "k8s/core/node-cordon");
    assert_eq!(answer("delete node n1"), None);
}

#[test]
fn a_command_may_end_in_its_verb() {
    finds("gcloud compute addresses delete old-ip", "google/compute/address-release");
    avoids("gh repo list acme", "github/repos/repo-detail");
}

#[test]
fn a_write_goes_only_one_way() {
    finds("change the ebs volume type from gp2 to gp3", "aws/ec2/volume-make-gp3");
    avoids("change the ebs volume type from gp3 to gp2", "aws/ec2/volume-make-gp3");
    avoids("rotate the gcp kms key now", "google/cloudkms/key-rotation-set");
}

#[test]
fn the_things_of_a_whole_scope_get_no_write_for_one() {
    assert_eq!(answer("stop the compute engine vms of the project"), None);
    finds("stop a compute engine vm of the project", "google/compute/instance-stop");
}

#[test]
fn a_remark_after_a_change_needs_no_account() {
    finds("reboot the ec2 instance, it's wedged", "aws/ec2/instance-reboot");
}

#[test]
fn a_write_that_may_not_be_the_one_meant_is_a_miss() {
    for intent in [
        "clean up the s3 bucket",
        "delete ebs volumes no longer needed",
        "stop the ec2 instance i-0abc from being terminated",
        "stop the ec2 instance every evening",
        "trigger the github workflow with an input",
        "terminate the ec2 instance i-0abc and its snapshots",
        "block traffic to 192.0.2.9 on the azure nsg",
        "grant the contributor role in azure devops",
    ] {
        assert_eq!(answer(intent), None, "{intent}");
    }
}

/// `plain` gets a write. Each of `doubted` is a miss that lists the same write, with `doubt`.
#[track_caller]
fn doubts(doubt: Doubt, plain: &str, doubted: &[&str]) {
    let id = answer(plain).unwrap_or_else(|| panic!("{plain:?} is a miss"));
    for intent in doubted {
        let (hits, is_miss) = search(intent);
        assert!(
            is_miss && hits.contains(&(id, Some(Difference::Doubt(doubt)))),
            "{intent}: {hits:?}"
        );
    }
}

#[test]
fn a_change_that_is_only_spoken_of_is_not_made() {
    doubts(
        Doubt::NotAsked,
        "stop the ec2 instance",
        &[
            "I refuse to stop the ec2 instance",
            "hypothetically, stop the ec2 instance",
            "stop the ec2 instance (not yet)",
            "stop the ec2 instance? never",
        ],
    );
}

#[test]
fn a_change_for_another_time_is_not_made_now() {
    doubts(
        Doubt::Timed,
        "stop the ec2 instance now",
        &[
            "stop the ec2 instance at 5pm",
            "tomorrow, stop the ec2 instance",
            "stop the ec2 instance in 10m",
            "stop the ec2 instance in Q3",
            "stop the ec2 instance tonight in us-east-1",
            "stop the ec2 instance periodically",
        ],
    );
}

#[test]
fn a_deletion_or_a_grant_is_not_for_a_while() {
    doubts(
        Doubt::Temporary,
        "add bob to the okta group",
        &["add bob to the okta group until friday"],
    );
    doubts(
        Doubt::Temporary,
        "delete the gcp project",
        &[
            "temporarily delete the gcp project",
            "delete the gcp project for now",
            "delete the gcp project until monday",
        ],
    );
}

#[test]
fn a_change_does_not_wait_for_a_condition() {
    doubts(
        Doubt::Conditional,
        "delete the ebs volume as soon as possible",
        &["if idle, delete the ebs volume as soon as possible", "if idle, delete the ebs volume"],
    );
}

#[test]
fn a_verb_of_two_meanings_needs_a_clear_one() {
    doubts(Doubt::UnclearVerb, "drop the k8s deployment", &["drop the k8s deployment down to one"]);
    doubts(
        Doubt::UnclearVerb,
        "remove a label from the github issue",
        &["drop a label on the github issue"],
    );
    doubts(
        Doubt::UnclearVerb,
        "create an s3 bucket",
        &["open the s3 bucket", "take the s3 bucket down"],
    );
    doubts(Doubt::UnclearVerb, "start the ec2 instance", &["start another ec2 instance"]);
}

#[test]
fn a_part_of_a_thing_is_not_the_thing() {
    doubts(
        Doubt::UnclearObject,
        "delete s3 bucket my-bucket",
        &["delete s3 bucket my-bucket/logs/", "delete s3 bucket s3://logs/2026/01/"],
    );
    doubts(Doubt::UnclearObject, "delete ecr repo team/web", &["delete ecr repo web:latest"]);
    doubts(
        Doubt::UnclearObject,
        "delete the rds instance",
        &["deadlock on the rds instance, kill it", "deadlock on the rds instance, kill"],
    );
    doubts(
        Doubt::UnclearObject,
        "purge the cloudflare cache for example.com",
        &["purge the cloudflare cache for /blog"],
    );
}

#[test]
fn several_things_get_no_write_for_one() {
    doubts(
        Doubt::SeveralObjects,
        "stop ec2 instance i-0abc",
        &[
            "stop ec2 instance i-0abc and i-0def",
            "stop ec2 instance web-1, web-2",
            "stop ec2 instance web-1 or web-2",
        ],
    );
    doubts(Doubt::SeveralObjects, "delete the pod web-0", &["delete the pod web-*"]);
}

#[test]
fn to_take_a_thing_out_of_another_is_not_to_delete_it() {
    doubts(
        Doubt::UnnamedSource,
        "remove the gcp project",
        &["remove the gcp project from the list"],
    );
    doubts(
        Doubt::UnnamedSource,
        "remove the security group",
        &["remove the attached security group"],
    );
}

#[test]
fn a_deletion_does_not_promise_to_keep_anything() {
    doubts(
        Doubt::Sparing,
        "delete the sqs queue",
        &[
            "delete the sqs queue without losing messages",
            "delete the sqs queue without deleting it",
        ],
    );
}

#[test]
fn an_unread_value_gets_no_write() {
    doubts(Doubt::UnreadValue, "gh pr close 12", &["gh pr close 12 -d"]);
    doubts(Doubt::UnreadValue, "scale the k8s deployment to 2", &["scale the k8s deployment by 2"]);
}

#[test]
fn a_change_that_can_be_undone_may_be_for_a_while() {
    finds("stop the ec2 instance until monday", "aws/ec2/instance-stop");
    avoids("suspend the okta user until monday and unsuspend them", "okta/users/user-suspend");
}

#[test]
fn a_flag_that_changes_the_job_needs_an_account() {
    finds("az webapp delete --name shop --resource-group rg-web", "azure/web/app-delete");
    avoids("az webapp delete --name shop --slot staging", "azure/web/app-delete");
    avoids("kubectl delete pod web-0 --force", "k8s/core/pod-delete");
    finds("kubectl label pod web-0 tier-", "k8s/core/pod-label-remove");
}

#[test]
fn the_form_of_a_value_shows_its_kind() {
    avoids("delete gs://backups/a.txt", "google/storage/bucket-delete");
    avoids("gcloud storage rm gs://backups/a.txt", "google/storage/bucket-delete");
    avoids("remove vol-0abc from i-0abc", "aws/ec2/volume-delete");
    avoids("remove bob from acme/web", "github/repos/repo-delete");
    avoids("clear the cloudflare cache for logo.png", "cloudflare/cache/zone-purge");
}

#[test]
fn a_new_size_is_a_resize() {
    avoids("add 2 replicas to the k8s deployment", "k8s/apps/deployment-scale");
    avoids("set asg min size to 2", "aws/autoscaling/group-scale");
    finds("set the gcp disk to 500 GB", "google/compute/disk-resize");
    avoids("reduce the azure disk to 64 GB", "azure/compute/disk-resize");
    avoids("resize the gce disk from 500GB to 100GB", "google/compute/disk-resize");
    finds("resize the gce disk lower-env-1 from 100GB to 500GB", "google/compute/disk-resize");
}

#[test]
fn a_wish_for_a_change_gets_no_read() {
    assert_eq!(answer("that ebs volume can go"), None);
    assert_eq!(answer("get the rds database crm off the internet"), None);
    avoids("disable (do not delete) the gcp service account", "google/iam/service-account-detail");
    assert_eq!(answer("do not stop the ec2 instance"), None);
}

#[test]
fn the_words_of_a_name_raise_no_doubt() {
    for name in ["dry-run-logs", "what-if-logs", "logs-for-now"] {
        finds(&format!("delete s3 bucket {name}"), "aws/s3/bucket-delete");
    }
    avoids("aws s3api delete-bucket --bucket logs --dry-run", "aws/s3/bucket-delete");
    finds("kubectl delete pod web-0 -n l-1", "k8s/core/pod-delete");
}

#[test]
fn a_closing_hyphen_removes_only_a_key() {
    assert_eq!(answer("kubectl label-a-"), None);
    assert_eq!(answer("kubectl a-b-"), None);
}

#[test]
fn a_letter_a_flag_or_an_assignment_is_no_second_object() {
    finds("delete the old A record in cloudflare", "cloudflare/dns/record-delete");
    finds("Remove-AzResourceGroup -Name rg-demo -Force", "azure/resource/resource-group-delete");
    finds("kubectl label nodes worker-2 disktype=ssd", "k8s/core/node-label-set");
}

#[test]
fn a_whole_scope_gets_no_write_for_one_thing_in_it() {
    let whole = ["turn on S3 Block Public Access for the whole AWS account"];
    doubts(Doubt::WholeScope, "turn on S3 Block Public Access", &whole);
    doubts(
        Doubt::WholeScope,
        "enable s3 versioning",
        &["enable s3 versioning for account 123456789012"],
    );
}

#[test]
fn a_write_with_a_fixed_value_does_not_answer_for_another() {
    let fixed = "azure/storage/account-tls-require";
    finds("require tls 1.2 on the azure storage account", fixed);
    avoids("require tls 1.3 on the azure storage account", fixed);
    avoids("require tls 1.0 on the azure storage account", fixed);
}

#[test]
fn a_known_part_is_not_taken_for_a_name() {
    avoids("delete README.md off github repo acme/api", "github/repos/repo-delete");
    avoids("delete the sqs queue backlog", "aws/sqs/queue-delete");
    avoids("delete the ec2 instance crontab", "aws/ec2/instance-terminate");
}
