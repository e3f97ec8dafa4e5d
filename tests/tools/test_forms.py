import pytest

from tools.forms import FORMS, compiled_path, header


@pytest.mark.parametrize(
    "form", sorted(FORMS.rglob("*.ui")), ids=lambda form: f"{form.parent.name}/{form.name}"
)
def test_the_compiled_form_is_up_to_date(form):
    assert compiled_path(form).read_text(encoding="utf-8").startswith(header(form))
