/* The events of a calendar or a timeline, which are both called agendas here.
 *
 * Every time is in seconds since 1970 by the clock on the wall. So all days are equally long, and
 * only AgentAgendaNode has to know of time zones.
 *
 * The node's strings are the titles. Its numbers are the five values of LoamAgendaState, and then
 * four for each event: start, end, 1 if it takes whole days, and its colour, which is 0 for none,
 * a negated LoamColorKind or 0xRRGGBBAA. The text of a calendar is "month" or "week". */
#pragma once

#include "loam-locale.h"
#include "loam-view.h"

#define LOAM_MINUTE ((gint64) 60)
#define LOAM_HOUR (60 * LOAM_MINUTE)
#define LOAM_DAY (24 * LOAM_HOUR)
#define LOAM_WEEK (7 * LOAM_DAY)

/* The values of an agenda's events. The last is for LOAM_INPUT_ROWS, the rest LOAM_INPUT_ACTIVATE.
 */
#define LOAM_AGENDA_SELECT_EVENT "u"  /* Its index. */
#define LOAM_AGENDA_SELECT_DAY "(xb)" /* A time, and whether more than its day was chosen. */
#define LOAM_AGENDA_MOVE "(uxx)"      /* An index, and the new start and end. */
#define LOAM_AGENDA_TURN "(xx)"       /* A LoamAgendaPlace. */

typedef struct {
  const char *title; /* Belongs to the node. */
  gint64 start;
  gint64 end; /* Not before the start. For whole days, the midnight after the last. */
  gboolean is_all_day;
  LoamColor color;
} LoamAgendaEvent;

/* Where the user has turned to. */
typedef struct {
  gint64 time; /* In a calendar's month or week, or in the middle of a timeline. */
  gint64 span; /* How much of a timeline is in sight, or 0 to fit its events. */
} LoamAgendaPlace;

typedef struct {
  gboolean can_select;
  gboolean can_move;
  gboolean has_place;
  LoamAgendaPlace place;
} LoamAgendaState;

LoamAgendaState loam_agenda_get_state (const LoamView *node);
guint loam_agenda_count (const LoamView *node);
/* Its title is as the window shows it. */
LoamAgendaEvent loam_agenda_get_event (const LoamView *node, guint index);

gint64 loam_agenda_now (void);
gint64 loam_agenda_floor (gint64 time, gint64 unit);
/* The nearest time in the years that GLib can write. */
gint64 loam_agenda_clamp (gint64 time);
GDateTime *loam_agenda_to_date (gint64 time); /* In UTC, which stands for the wall clock. */
/* The start of the month that is this many after the time's. */
gint64 loam_agenda_month_start (gint64 time, int later);
/* The start of the last day that the event touches. */
gint64 loam_agenda_last_day (const LoamAgendaEvent *event);

/* For the window and History, in the user's locale. */
char *loam_agenda_show_time (gint64 time, LoamShown shown);
char *loam_agenda_show_times (const LoamAgendaEvent *event);
/* For outlines and JSON: 2026-03-31, or 2026-03-31 09:30. An end names the last whole day. */
char *loam_agenda_print_start (const LoamAgendaEvent *event);
char *loam_agenda_print_end (const LoamAgendaEvent *event);

/* For History: Move “Dentist”. */
char *loam_agenda_describe_use (const LoamViewEvent *event);
