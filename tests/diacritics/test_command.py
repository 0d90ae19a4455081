from click.testing import CliRunner

from faqdesk.cli import main


def run(*arguments, stdin=b""):
    return CliRunner().invoke(main, ["restore", *map(str, arguments)], input=stdin)


def test_lines_keep_their_ends_and_their_byte_order_mark():
    result = run(stdin="doi mat khau\r\n\nxin chao".encode("utf-8-sig"))
    assert result.stdout_bytes == "đổi mật khẩu\r\n\nxin chào".encode("utf-8-sig")


def test_input_in_another_encoding_is_refused_at_its_line():
    result = run(stdin="xin chao\ntôi muon".encode("cp1258"))
    assert result.exit_code == 1
    assert "Line 2 of standard input is not UTF-8" in result.output


def test_a_sample_adapts_it(tmp_path):
    sample = tmp_path / "terms.txt"
    sample.write_text("Gói Mây Tím là gì?\nHủy gói Mây Tím", encoding="utf-8")
    assert run("--adapt", sample, stdin=b"goi May Tim").stdout == "gói Mây Tím"


def test_a_sample_in_another_encoding_is_named(tmp_path):
    sample = tmp_path / "terms.txt"
    sample.write_text("Gói Mây Tím", encoding="utf-16")
    result = run("--adapt", sample)
    assert result.exit_code == 1
    assert "terms.txt is not UTF-8" in result.output
