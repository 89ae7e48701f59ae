#include "loam-agenda.h"

#include "loam-text.h"

#include <glib/gi18n.h>

#define STATE_NUMBERS 5
#define EVENT_NUMBERS 4
/* The years 2 to 9998, which leaves room for the days around a month. */
#define EARLIEST ((gint64) -62104060800)
#define LATEST ((gint64) 253370678400)
#define MAX_NAME_LENGTH 60

/* ---- Times ---- */

gint64
loam_agenda_now (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_to_unix (now) + g_date_time_get_utc_offset (now) / G_TIME_SPAN_SECOND;
}

gint64
loam_agenda_floor (gint64 time, gint64 unit)
{
  return time - (time % unit + unit) % unit;
}

gint64
loam_agenda_clamp (gint64 time)
{
  return CLAMP (time, EARLIEST, LATEST);
}

GDateTime *
loam_agenda_to_date (gint64 time)
{
  return g_date_time_new_from_unix_utc (
      CLAMP (time, EARLIEST - 9 * LOAM_WEEK, LATEST + 9 * LOAM_WEEK));
}

gint64
loam_agenda_month_start (gint64 time, int later)
{
  g_autoptr (GDateTime) day = loam_agenda_to_date (time);
  int months = g_date_time_get_year (day) * 12 + g_date_time_get_month (day) - 1 + later;
  int kept = CLAMP (months, 12, 9999 * 12 + 11);
  g_autoptr (GDateTime) start = g_date_time_new_utc (kept / 12, kept % 12 + 1, 1, 0, 0, 0);

  return g_date_time_to_unix (start);
}

gint64
loam_agenda_last_day (const LoamAgendaEvent *event)
{
  return loam_agenda_floor (MAX (event->start, event->end - 1), LOAM_DAY);
}

/* ---- Reading a node ---- */

static gint64
read_time (double number)
{
  return (gint64) CLAMP (number, (double) EARLIEST, (double) LATEST);
}

static LoamColor
read_color (double number)
{
  if (number > 0)
    return (LoamColor){ LOAM_COLOR_RGBA, (guint32) MIN (number, G_MAXUINT32) };
  return (LoamColor){ (LoamColorKind) MIN (-number, LOAM_COLOR_ERROR), 0 };
}

LoamAgendaState
loam_agenda_get_state (const LoamView *node)
{
  const double *numbers = node->numbers;

  if (node->n_numbers < STATE_NUMBERS)
    return (LoamAgendaState){ FALSE };
  return (LoamAgendaState){ numbers[0] != 0,
                            numbers[1] != 0,
                            numbers[2] != 0,
                            { read_time (numbers[3]), MAX (read_time (numbers[4]), 0) } };
}

guint
loam_agenda_count (const LoamView *node)
{
  if (node->n_numbers < STATE_NUMBERS)
    return 0;
  return MIN (node->n_strings, (node->n_numbers - STATE_NUMBERS) / EVENT_NUMBERS);
}

LoamAgendaEvent
loam_agenda_get_event (const LoamView *node, guint index)
{
  const double *numbers = node->numbers + STATE_NUMBERS + (gsize) index * EVENT_NUMBERS;
  const char *title = loam_view_shown_strings (node)[index];

  return (LoamAgendaEvent){ *title != '\0' ? title : _ ("Untitled"), read_time (numbers[0]),
                            read_time (MAX (numbers[0], numbers[1])), numbers[2] != 0,
                            read_color (numbers[3]) };
}

/* ---- Words ---- */

char *
loam_agenda_show_time (gint64 time, LoamShown shown)
{
  g_autoptr (GDateTime) date = loam_agenda_to_date (time);

  return loam_locale_format_time (date, shown);
}

char *
loam_agenda_show_times (const LoamAgendaEvent *event)
{
  LoamShown shown = event->is_all_day ? LOAM_SHOW_DATE : LOAM_SHOW_MOMENT;
  gint64 last = event->is_all_day ? loam_agenda_last_day (event) : event->end;
  gboolean is_one_day = loam_agenda_last_day (event) <= event->start;
  g_autofree char *start = loam_agenda_show_time (event->start, shown);
  g_autofree char *end = loam_agenda_show_time (last, is_one_day ? LOAM_SHOW_TIME : shown);

  if (last == event->start)
    return g_steal_pointer (&start);
  /* Translators: the start and the end of an event. */
  return g_strdup_printf (C_ ("times", "%s – %s"), start, end);
}

static char *
print_time (gint64 time, gboolean is_all_day)
{
  g_autoptr (GDateTime) date = loam_agenda_to_date (time);

  return g_date_time_format (date, is_all_day ? "%F" : "%F %R");
}

char *
loam_agenda_print_start (const LoamAgendaEvent *event)
{
  return print_time (event->start, event->is_all_day);
}

char *
loam_agenda_print_end (const LoamAgendaEvent *event)
{
  return print_time (event->is_all_day ? loam_agenda_last_day (event) : event->end,
                     event->is_all_day);
}

static char *
name_event (const LoamView *node, guint index)
{
  const char *title =
      index < loam_agenda_count (node) ? loam_agenda_get_event (node, index).title : "";

  return loam_text_shorten_line (title, MAX_NAME_LENGTH);
}

char *
loam_agenda_describe_use (const LoamViewEvent *event)
{
  const char *type = event->value ? g_variant_get_type_string (event->value) : "";
  g_autofree char *name = NULL;
  guint index;

  if (g_str_equal (type, LOAM_AGENDA_SELECT_EVENT)) {
    name = name_event (event->node, g_variant_get_uint32 (event->value));
    return g_strdup_printf (_ ("Click the event “%s”"), name);
  }
  if (g_str_equal (type, LOAM_AGENDA_MOVE)) {
    g_variant_get (event->value, LOAM_AGENDA_MOVE, &index, NULL, NULL);
    name = name_event (event->node, index);
    return g_strdup_printf (_ ("Move the event “%s”"), name);
  }
  return g_strdup (_ ("Click a day of the calendar"));
}
