/* What both of the window benchmark's programs report, as lines of "name value". */
#pragma once

#include <adwaita.h>
#include <time.h>

static inline double
probe_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* The runner knows when it started the process, on the same clock. */
static inline void
probe_report_first_frame (void)
{
  g_print ("first-frame-at %.3f\nfirst-frame-cpu %.3f\n", probe_clock (CLOCK_MONOTONIC),
           probe_clock (CLOCK_PROCESS_CPUTIME_ID));
}
