//! How search judges entries that declare their job, on a small catalog made for the purpose.

use once_cell::sync::Lazy;
use querylib::catalog::Entry;
use querylib::search::{Filter, Finding, Index, Miss, Outcome, Query, build_index, lint};
use serde_json::{Value, json};

/// Id, job and columns. The id gives the provider and service.
const ROWS: &[(&str, &str, &str)] = &[
    ("acme/fleet/gizmos-wobbly", "{action: find, thing: gizmo, condition: wobbly}", ""),
    ("acme/fleet/gizmo-frob", "{action: frobnicate, thing: gizmo}", ""),
    (
        "acme/fleet/sprockets",
        "{action: list, thing: sprocket}",
        "max_weight chain_length volume_count",
    ),
    ("acme/fleet/sprocket", "{action: show, thing: sprocket}", "max_weight details"),
    ("acme/fleet/sprocket-grow", "{action: grow, thing: sprocket}", ""),
    ("acme/fleet/queue-resize", "{action: [resize, set], thing: queue}", ""),
    ("aws/ec2/instances", "{action: list, thing: EC2 instance}", "region state tags incomplete"),
    ("aws/ec2/instances-public", "{action: find, thing: EC2 instance, condition: public IP}", ""),
    ("aws/ec2/instance-delete", "{action: [delete, terminate], thing: EC2 instance}", ""),
    ("aws/ec2/instance-start", "{action: start, thing: EC2 instance}", ""),
    ("aws/ec2/instance-stop", "{action: stop, thing: EC2 instance}", ""),
    ("aws/ec2/snapshot-create", "{action: create, thing: snapshot, of: EBS volume}", ""),
    ("aws/ec2/volumes", "{action: list, thing: EBS volume}", "encrypted"),
    ("aws/ec2/volumes-plain", "{action: find, thing: EBS volume, condition: not encrypted}", ""),
    ("aws/ec2/volume-create", "{action: create, thing: EBS volume}", ""),
    ("aws/ec2/volume-delete", "{action: delete, thing: EBS volume}", ""),
    ("aws/iam/user-policies", "{action: list, thing: policy, of: IAM user}", ""),
    ("aws/iam/user-detach", "{action: [detach, remove], thing: policy, of: IAM user}", ""),
    ("aws/s3/bucket", "{action: show, thing: S3 bucket}", "logging"),
    ("aws/s3/buckets", "{action: list, thing: S3 bucket}", ""),
    ("aws/s3/public", "{action: find, thing: S3 bucket, condition: public}", ""),
    ("aws/s3/unversioned", "{action: find, thing: S3 bucket, condition: without versioning}", ""),
    ("aws/s3/versioning-on", "{action: enable, thing: versioning, of: S3 bucket}", ""),
    ("azure/dns/address-set", "{action: create, thing: DNS record}", ""),
    ("azure/dns/records", "{action: list, thing: DNS record}", "type"),
    ("github/repos/label-delete", "{action: delete, thing: label}", ""),
    ("github/repos/tags", "{action: list, thing: tag}", ""),
    ("github/orgs/member-remove", "{action: remove, thing: member, of: organization}", ""),
    ("google/storage/buckets", "{action: list, thing: Cloud Storage bucket}", ""),
    ("okta/users/suspend", "{action: suspend, thing: user}", ""),
    ("pagerduty/incidents/open", "{action: find, thing: incident, condition: open}", ""),
];
const MISS: &str = "a miss";

static ENTRIES: Lazy<Vec<Entry>> = Lazy::new(|| {
    let mut entries: Vec<Entry> = ROWS.iter().map(|row| entry(row.0, row.1, row.2, &[])).collect();
    let audit = entries.iter_mut().find(|entry| entry.id.ends_with("volumes-plain")).unwrap();
    audit.controls = vec!["cis-aws-7.0:2.12".to_owned(), "cis-gcp-4.0:1.1".to_owned()];
    entries
});
static BYTES: Lazy<Vec<u8>> = Lazy::new(|| build_index(&ENTRIES.iter().collect::<Vec<_>>(), ""));

fn entry(id: &str, job: &str, columns: &str, phrases: &[&str]) -> Entry {
    let parts: Vec<_> = id.split('/').collect();
    let job: Value = yaml_serde::from_str(job).unwrap();
    let is_read = matches!(job["action"].as_str(), Some("list" | "find" | "show"));
    let outputs: Vec<_> = columns.split_whitespace().map(|name| json!({ "name": name })).collect();
    let entry = json!({
        "id": id,
        "job": job,
        "mutation": !is_read,
        "providers": [parts[0]],
        "services": [parts[1]],
        "outputs": outputs,
        "intent_keywords": phrases,
    });
    serde_json::from_value(entry).unwrap()
}

fn query(intent: &str) -> Query<'_> {
    Query { intent, filter: Filter::default(), include_mutations: true, limit: None }
}

fn search(intent: &str) -> Outcome {
    Index::open(&BYTES).unwrap().search(&query(intent))
}

fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(intent, expected)| {
        let outcome = search(intent);
        let found = if outcome.miss.is_some() { MISS } else { ROWS[outcome.hits[0].entry].0 };
        let working = || Index::open(&BYTES).unwrap().explain(&query(intent));
        (found != expected).then(|| format!("{intent:?} should give {expected}\n{}\n\n", working()))
    });
    let report: String = wrong.collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_condition_agrees_only_in_its_direction() {
    check(&[
        ("s3 buckets without versioning", "aws/s3/unversioned"),
        ("unversioned s3 buckets", "aws/s3/unversioned"),
        ("s3 buckets where versioning is disabled", "aws/s3/unversioned"),
        ("s3 buckets with versioning not enabled", "aws/s3/unversioned"),
        ("s3 buckets that don't have versioning enabled", "aws/s3/unversioned"),
        ("s3 buckets with disabled versioning", "aws/s3/unversioned"),
        ("s3 buckets with versioning", MISS),
        ("s3 buckets that have versioning enabled", MISS),
        ("s3 buckets where versioning is not disabled", MISS),
    ]);
}

#[test]
fn a_check_is_answered_by_the_audit_of_its_condition() {
    check(&[
        ("S3 buckets should have versioning enabled", "aws/s3/unversioned"),
        ("Ensure that all EBS volumes are encrypted", "aws/ec2/volumes-plain"),
        ("Ensure there are no unencrypted EBS volumes", "aws/ec2/volumes-plain"),
        ("EBS default encryption should be enabled", MISS),
        ("Ensure 'Requester Pays' is set for S3 buckets", MISS),
    ]);
}

#[test]
fn a_list_answers_only_the_conditions_in_its_columns() {
    check(&[
        ("encrypted ebs volumes", "aws/ec2/volumes"),
        ("unencrypted ebs volumes", "aws/ec2/volumes-plain"),
        ("stopped ec2 instances", "aws/ec2/instances"),
        ("the tags of each ec2 instance", "aws/ec2/instances"),
        ("the state of a named ec2 instance", "aws/ec2/instances"),
        ("list ec2 regions", MISS),
        ("ec2 instances with dedicated tenancy", MISS),
        ("default ec2 instances", MISS),
        ("incomplete ec2 instances", MISS),
        ("ec2 instance runs", MISS),
        ("the regions on my ec2 instance", MISS),
        ("who changed the ec2 instance", MISS),
        ("what is the blast radius of an s3 bucket", MISS),
    ]);
}

#[test]
fn an_audit_answers_neither_everything_nor_another_condition() {
    check(&[
        ("list acme gizmos", MISS),
        ("wobbly acme gizmos", "acme/fleet/gizmos-wobbly"),
        ("ec2 instances with a public ip", "aws/ec2/instances-public"),
        ("ip addresses of ec2 instances", MISS),
        ("ec2 instances with a public ip and no monitoring", MISS),
    ]);
}

#[test]
fn one_named_thing_is_not_all_of_them() {
    check(&[
        ("is logging enabled on this s3 bucket", "aws/s3/bucket"),
        ("s3 buckets without logging", MISS),
        ("s3 bukets without logging", MISS),
        ("policies of an iam user", "aws/iam/user-policies"),
        ("list iam policies", MISS),
        ("policies of all iam users", MISS),
        ("ec2 instances in our account", "aws/ec2/instances"),
        ("ec2 instances in all regions", "aws/ec2/instances"),
        ("ec2 instances in every account", MISS),
    ]);
}

#[test]
fn a_write_needs_the_same_verb() {
    check(&[
        ("destroy an ec2 instance", "aws/ec2/instance-delete"),
        ("turn s3 bucket versioning on", "aws/s3/versioning-on"),
        ("back up an ebs volume", MISS),
        ("snapshot an ebs volume", "aws/ec2/snapshot-create"),
        ("frobnicate acme gizmo", "acme/fleet/gizmo-frob"),
        ("frobnicated acme gizmos", MISS),
        ("disable s3 bucket versioning", MISS),
        ("deactivate an okta user", MISS),
        ("stop and delete an ec2 instance", MISS),
        ("do not stop the ec2 instance", MISS),
    ]);
}

#[test]
fn a_write_needs_the_same_object() {
    check(&[
        ("remove alice from the github organization", "github/orgs/member-remove"),
        ("delete the unused ebs volume", "aws/ec2/volume-delete"),
        ("stop ec2 instance webserver", "aws/ec2/instance-stop"),
        ("remove a user from a github team", MISS),
        ("detach a policy from an iam role", MISS),
        ("remove termination protection from an ec2 instance", MISS),
        ("remove the ebs volume from the ec2 instance", MISS),
        ("delete the contents of an ebs volume", MISS),
        ("delete the ec2 instance configuration", MISS),
        ("create an ebs volume from a snapshot", MISS),
        ("delete all ebs volumes", MISS),
        ("frobnicate all acme gizmos", MISS),
        ("delete unused ebs volumes", MISS),
    ]);
}

#[test]
fn a_label_names_the_kind_of_thing() {
    check(&[
        ("Acme sprocket: details", "acme/fleet/sprockets"),
        ("show the details of one sprocket (Acme sprocket)", "acme/fleet/sprocket"),
        ("Acme sprocket chain: details", MISS),
        ("everything (AWS ec2 instance state)", MISS),
        ("AWS ec2 fleet: details", MISS),
        ("the volumes of each one (Acme sprocket)", MISS),
        ("aws ec2 instance tag list", MISS),
        ("aws ec2 instance list", "aws/ec2/instances"),
    ]);
}

#[test]
fn a_compound_noun_is_in_one_column() {
    check(&[
        ("show the acme sprockets with their chain length", "acme/fleet/sprockets"),
        ("show the acme sprockets with their chain weight", MISS),
    ]);
}

#[test]
fn a_verb_that_prevents_turns_a_condition_round() {
    check(&[
        ("s3 buckets that allow public access", "aws/s3/public"),
        ("s3 buckets that deny public access", MISS),
        ("s3 buckets must deny public access", "aws/s3/public"),
    ]);
}

#[test]
fn an_aside_needs_no_account() {
    check(&[
        ("Step 4: stop the ec2 instance", "aws/ec2/instance-stop"),
        ("To narrow it down, list the s3 buckets", "aws/s3/buckets"),
        ("list the s3 buckets to choose a home for the backups", "aws/s3/buckets"),
        ("list the s3 buckets so the database team has them", "aws/s3/buckets"),
        ("start the ec2 instance, the database team is waiting", "aws/ec2/instance-start"),
        ("start the ec2 instance, the database too", MISS),
        ("protect it by enabling versioning on the s3 bucket", "aws/s3/versioning-on"),
        ("list the s3 buckets (replicated)", MISS),
    ]);
}

#[test]
fn a_word_is_a_name_only_where_it_can_be_one() {
    check(&[
        ("stop the frontend ec2 instance", "aws/ec2/instance-stop"),
        ("stop ec2 instance payments", "aws/ec2/instance-stop"),
        ("suspend zed in okta", "okta/users/suspend"),
        ("ec2 instances without a database tag", "aws/ec2/instances"),
        ("delete an ebs volume manifest", MISS),
        ("delete the ebs volume initialization", MISS),
    ]);
}

#[test]
fn a_write_is_not_guessed_from_a_loose_verb() {
    check(&[
        ("wake up the stopped ec2 instance", "aws/ec2/instance-start"),
        ("wake up the suspended ec2 instance", MISS),
        ("terminate the suspended ec2 instance", "aws/ec2/instance-delete"),
        ("make an ebs volume", "aws/ec2/volume-create"),
        ("make the ebs volume 2 TB", MISS),
        ("drop the ebs volume to 20 GB", MISS),
        ("kill the ec2 instance without deleting it", MISS),
        ("resize the acme queue to 5 GiB", MISS),
        ("create an io2 ebs volume", MISS),
        ("enlarge the acme sprocket", "acme/fleet/sprocket-grow"),
        ("shrink the acme sprocket", MISS),
        ("resize the acme queue", "acme/fleet/queue-resize"),
        ("modify the acme queue", MISS),
        ("nobody may start, stop ec2 instances", MISS),
    ]);
}

#[test]
fn a_type_of_dns_record_needs_a_place_in_the_entry() {
    check(&[
        ("list the mx records in azure", "azure/dns/records"),
        ("create a dns record in azure", "azure/dns/address-set"),
        ("create a cname record in azure", MISS),
    ]);
}

#[test]
fn an_unnamed_thing_is_understood_only_where_one_audit_fits() {
    check(&[
        ("what is open in pagerduty", "pagerduty/incidents/open"),
        ("what is public in aws", MISS),
    ]);
}

#[test]
fn a_write_leaves_a_neighbouring_kind_alone() {
    check(&[
        ("delete a github label", "github/repos/label-delete"),
        ("delete a github tag", MISS),
        ("delete the enormous ebs volume", "aws/ec2/volume-delete"),
        ("delete a secondary ebs volume", MISS),
        ("delete the aws secondary ebs volume", MISS),
        ("delete a vendor-specific ebs volume", MISS),
        ("stop an explorer ec2 instance", MISS),
    ]);
}

#[test]
fn a_request_may_be_put_politely_or_in_passing() {
    check(&[
        ("Put together a list of s3 buckets for the licence review", "aws/s3/buckets"),
        ("generate an inventory of s3 buckets as json", "aws/s3/buckets"),
        ("Highlight public s3 buckets and report them", "aws/s3/public"),
        ("okay stop the ec2 instance", "aws/ec2/instance-stop"),
        ("is there a way to stop an ec2 instance", "aws/ec2/instance-stop"),
        ("the ec2 instance needs to be stopped", "aws/ec2/instance-stop"),
        ("which ebs volume needs to be deleted", MISS),
        ("delete the ebs volume we attached for the database", "aws/ec2/volume-delete"),
        ("delete the ebs volume once the snapshot is done", MISS),
    ]);
}

#[test]
fn a_change_that_is_only_spoken_of_is_not_made() {
    check(&[
        ("I want to stop the ec2 instance", "aws/ec2/instance-stop"),
        ("I do not want to stop the ec2 instance", MISS),
        ("no need to stop the ec2 instance", MISS),
        ("unable to stop the ec2 instance", MISS),
        ("dry run: stop the ec2 instance", MISS),
        ("stop the ec2 instance every night", MISS),
        ("stop both ec2 instances", MISS),
    ]);
}

#[test]
fn a_tie_between_providers_is_reported() {
    let both = Some(Miss::SeveralProviders(vec!["aws".to_owned(), "google".to_owned()]));
    assert_eq!(search("list buckets").miss, both);
    assert_eq!(search("enable versioning on a bucket").miss, both);
    check(&[("list buckets in gcp", "google/storage/buckets")]);
}

#[test]
fn a_control_finds_its_entry_or_nothing() {
    check(&[
        ("CIS AWS 2.12", "aws/ec2/volumes-plain"),
        ("cis-aws-7.0:2.12", "aws/ec2/volumes-plain"),
        ("CIS AWS Foundations Benchmark v7.0.0 control 2.12", "aws/ec2/volumes-plain"),
        ("CIS AWS 2.1", MISS),
        ("CIS 2.12", MISS),
        ("CIS AWS 1.4 control 2.12", MISS),
        ("CIS Azure 2.12", MISS),
        ("CIS AWS 2.12: S3 buckets should have versioning", "aws/s3/unversioned"),
    ]);
}

#[test]
fn a_miss_says_how_each_near_entry_differs() {
    let differs = |intent, id: &str| {
        let hit = search(intent).hits.into_iter().find(|hit| ROWS[hit.entry].0 == id).unwrap();
        hit.difference.unwrap().describe(&ENTRIES[hit.entry])
    };
    let (audit, list) = ("aws/s3/unversioned", "aws/s3/buckets");
    assert_eq!(differs("versioned s3 buckets", audit), "finds the opposite: without versioning");
    assert_eq!(differs("empty s3 buckets", list), "does not cover \"empty\"");
    assert_eq!(
        differs("s3 buckets without logging", "aws/s3/bucket"),
        "takes one S3 bucket at a time"
    );
    assert_eq!(
        differs("detach a policy from an iam role", "aws/iam/user-detach"),
        "its job is: detach policy of one IAM user"
    );
}

#[test]
fn without_a_limit_only_near_entries_are_listed() {
    assert_eq!(search("stop an ec2 instance").hits.len(), 1);
    assert_eq!(search("aws weather forecast").hits, []);
    let five = Query { limit: Some(5), ..query("stop an ec2 instance") };
    assert_eq!(Index::open(&BYTES).unwrap().search(&five).hits.len(), 5);
}

fn findings(entries: &[Entry]) -> Vec<Finding> {
    let entries: Vec<&Entry> = entries.iter().collect();
    lint(Index::open(&build_index(&entries, "")).unwrap(), &entries, |_| true)
}

#[test]
fn lint_names_each_fault_of_a_job_or_a_phrase() {
    let unencrypted = "{action: find, thing: EBS volume, condition: not encrypted}";
    let stop = "{action: stop, thing: EC2 instance}";
    type JobAndPhrases<'a> = (&'a str, &'a [&'a str]);
    let cases: [(&[JobAndPhrases<'_>], &str); 7] = [
        (&[("{action: list}", &[])], "needs an `action` and a `thing`"),
        (&[("{action: find, thing: bucket}", &[])], "needs the `condition`"),
        (&[("{action: list, thing: all}", &[])], "only grammar"),
        (&[(stop, &[]), ("{action: stop, thing: EC2 VM}", &[])], "same as that of aws/ec2/e0"),
        (&[(unencrypted, &["list ebs volumes"])], "but is a miss"),
        (&[(unencrypted, &["ebs volumes with encryption"])], "when reversed"),
        (
            &[
                (stop, &["halt an ec2 instance"]),
                ("{action: [delete, stop], thing: EC2 instance}", &[]),
            ],
            "also answered by aws/ec2/e1",
        ),
    ];
    for (jobs, expected) in cases {
        let numbered = jobs.iter().enumerate();
        let entries =
            numbered.map(|(n, (job, phrases))| entry(&format!("aws/ec2/e{n}"), job, "", phrases));
        let entries: Vec<Entry> = entries.collect();
        let findings = findings(&entries);
        assert!(
            findings.len() == 1 && findings[0].message.contains(expected),
            "{expected}: {findings:?}"
        );
    }
    assert_eq!(findings(&ENTRIES), []);
}
