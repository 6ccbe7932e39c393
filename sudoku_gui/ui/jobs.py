"""Slow work, run in another process so that the window never waits and can always cancel."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QMetaMethod, QObject, QTimer, Signal

if TYPE_CHECKING:
    from sudoku_gui.ui.worker_process import WorkerProcess

_GRACE_MS = 250  # most cancelled calls end sooner than a new process could start


class _Call(NamedTuple):
    function: Callable[..., object]
    arguments: tuple[object, ...]
    done: Callable[[Any], object]


class Job(QObject):
    """Runs one call at a time. A new call replaces the last, whose result is never delivered.

    The function must be importable, and its arguments and result picklable. A generator's yields
    arrive through ``progressed``; a ``(done, total)`` pair also fills the progress bar.
    """

    progressed = Signal(object)
    refused = Signal(str)  # if nobody listens, the window shows the sentence
    delivered = Signal()
    ended = Signal()  # without a result: cancelled by the user, refused or crashed

    def __init__(self, worker: "Worker", label: str = "", parent: QObject | None = None) -> None:
        """A parent other than the worker must ``drop`` the job before it goes."""
        super().__init__(parent or worker)
        self._worker = worker
        self.label = label  # shown beside the progress bar; none for work that needs no bar

    @classmethod
    def once(cls, worker: "Worker", label: str) -> "Job":
        """A job for a single call, which deletes itself afterwards."""
        job = cls(worker, label)
        job.ended.connect(job.deleteLater)
        job.delivered.connect(job.deleteLater)
        return job

    def start(
        self, function: Callable[..., object], *arguments: object, done: Callable[[Any], object]
    ) -> None:
        self._worker.submit(self, _Call(function, arguments, done))

    @property
    def is_pending(self) -> bool:
        return self in self._worker.jobs

    def drop(self) -> None:
        """The result is no longer wanted."""
        self._worker.withdraw(self)

    def cancel(self) -> None:
        self.drop()
        self.ended.emit()


class Worker(QObject):
    """A queue of jobs for one process, which is started on first need."""

    busy_changed = Signal()
    refused = Signal(str)  # the sentence of a UserError

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: WorkerProcess | None = None
        self._waiting: dict[Job, _Call] = {}
        self._running: tuple[Job, _Call] | None = None
        self._abandoned = QTimer(self, singleShot=True, interval=_GRACE_MS)
        self._abandoned.timeout.connect(self._restart)

    @property
    def jobs(self) -> list[Job]:
        return [*(self._running[:1] if self._running else ()), *self._waiting]

    def submit(self, job: Job, call: _Call) -> None:
        self.withdraw(job)
        self._waiting[job] = call
        # Not now: starting a process has no place between a key and its repaint.
        QTimer.singleShot(1, self, self._run_next)
        self.busy_changed.emit()

    def withdraw(self, job: Job) -> None:
        if job in self.jobs:
            self._waiting.pop(job, None)
            if self._running and self._running[0] is job:
                self._running = None
                self._abandoned.start()
            self.busy_changed.emit()

    def close(self) -> None:
        self._waiting.clear()
        self._running = None
        self._restart()

    def _restart(self) -> None:
        self._abandoned.stop()
        if self._process:
            self._process.stop()
            self._process = None
        self._run_next()

    def _run_next(self) -> None:
        if self._running or self._abandoned.isActive() or not self._waiting:
            return
        if self._process is None:
            self._process = self._spawn()
        job = next(iter(self._waiting))
        call = self._waiting.pop(job)
        self._running = job, call
        self._process.call(call.function, call.arguments)

    def _spawn(self) -> "WorkerProcess":
        from sudoku_gui.ui.worker_process import WorkerProcess

        process = WorkerProcess(self)
        process.progressed.connect(self._on_progress)
        process.returned.connect(self._on_result)
        process.refused.connect(self._on_refusal)
        process.crashed.connect(self._on_crash)
        return process

    def _on_progress(self, value: object) -> None:
        if self._running:
            self._running[0].progressed.emit(value)

    def _on_result(self, value: object) -> None:
        if finished := self._finish():
            finished[1].done(value)
            finished[0].delivered.emit()

    def _on_refusal(self, sentence: str) -> None:
        if finished := self._finish():
            job = finished[0]
            job.ended.emit()
            is_heard = job.isSignalConnected(QMetaMethod.fromSignal(job.refused))
            (job if is_heard else self).refused.emit(sentence)

    def _on_crash(self, details: str) -> None:
        finished, self._running = self._running, None
        self._restart()
        self.busy_changed.emit()
        if finished:
            finished[0].ended.emit()
            raise RuntimeError(f"the worker failed:\n{details}")  # for the crash reporter

    def _finish(self) -> tuple[Job, _Call] | None:
        finished, self._running = self._running, None
        self._abandoned.stop()
        self._run_next()
        self.busy_changed.emit()
        return finished
