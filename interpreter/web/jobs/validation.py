"""The slower check after an edit: the project's scenarios, odds, house rules and translations."""

from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record
from interpreter.workspace.project_scenarios import ProjectScenarios


@job
def validate(request: Request) -> Record:
    own = (
        ProjectScenarios(request.workspace.library(), request.project).own_files if request.check.book else []
    )
    validation = request.workspace.validate([request.project, *own])
    return {
        "diagnostics": [request.diagnostic(each) for each in validation.report.diagnostics],
        "files": [request.folder.id_of(each) for each in validation.paths],
    }
