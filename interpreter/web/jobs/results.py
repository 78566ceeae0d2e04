"""The slower answers to an edit: all that belongs to the project is checked, and its scenarios are played."""

from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record


@job
def validate(request: Request) -> Record:
    validation = request.workspace.validate([request.project])
    return {
        "diagnostics": [request.diagnostic(each) for each in validation.report.diagnostics],
        "files": [request.folder.id_of(each) for each in validation.paths],
    }
