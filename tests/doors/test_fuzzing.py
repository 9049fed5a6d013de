from tests.doors.fuzzing import schemathesis, turns_that_break_the_service


def test_schemathesis_finds_no_fault_and_no_reply_outside_the_schema(server):
    before = len(server.log())
    code, report = schemathesis(server, "--phases", "examples,fuzzing", "--max-examples", "4", "--seed", "1")
    assert code == 0, report
    assert len(server.log()) - before >= 40


def test_the_service_survives_generated_dialogues(server):
    assert turns_that_break_the_service(server, 150) == []
