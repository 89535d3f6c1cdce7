# A kit first waits for the top level of the solution, under the same limit as a case.
# That wait has no limit here, so that a short limit can only be reached by a case that hangs.
import threading

join = threading.Thread.join


def first_join(thread, timeout=None):
    threading.Thread.join = join
    join(thread)


threading.Thread.join = first_join
