#include "view/agenda-use.h"

#include "view/controls.h"
#include "world/entry-names.h"

#include <glib/gi18n.h>

static LoamViewEvent *
new_use (LoamView *root, const LoamView *node, GVariant *value)
{
  return loam_view_event_new (root, node, LOAM_INPUT_ACTIVATE, value);
}

/* ---- Pressing ---- */

/* Reads a date, a time of day or both. What the text leaves out stays as it is in the time. */
static gboolean
parse_time (const char *text, gint64 *time, gboolean *has_clock)
{
  g_auto (GStrv) parts = g_regex_split_simple (
      "^\\s*(\\d{4}-\\d\\d-\\d\\d)?[ T]?(?:([01]?\\d|2[0-3]):([0-5]\\d)(?::00)?)?\\s*$", text, 0,
      0);
  guint count = g_strv_length (parts);
  g_autoptr (GDateTime) date = count > 2 ? loam_view_parse_date (parts[1]) : NULL;
  gint64 day = loam_agenda_floor (*time, LOAM_DAY), clock = *time - day;

  *has_clock = count > 4;
  if (!date && (!*has_clock || *parts[1] != '\0'))
    return FALSE;
  if (*has_clock)
    clock = g_ascii_strtoll (parts[2], NULL, 10) * LOAM_HOUR
            + g_ascii_strtoll (parts[3], NULL, 10) * LOAM_MINUTE;
  *time = loam_agenda_clamp ((date ? g_date_time_to_unix (date) : day) + clock);
  return TRUE;
}

static gboolean
parse_end (const char *text, LoamAgendaEvent *event)
{
  gint64 end = loam_agenda_floor (event->start, LOAM_DAY) + event->end
               - loam_agenda_floor (event->end, LOAM_DAY);
  gboolean has_clock;

  if (!parse_time (text, &end, &has_clock) || (has_clock && event->is_all_day))
    return FALSE;
  event->end = end + (event->is_all_day ? LOAM_DAY : 0);
  return end >= event->start;
}

/* Without an end, the event keeps its length. */
static gboolean
parse_move (const char *text, LoamAgendaEvent *event)
{
  g_auto (GStrv) sides = g_strsplit (text, " to ", 2);
  gint64 length = event->end - event->start;
  gboolean has_clock;

  if (!sides[0] || !parse_time (sides[0], &event->start, &has_clock)
      || (has_clock && event->is_all_day))
    return FALSE;
  event->end = event->start + length;
  return !sides[1] || parse_end (sides[1], event);
}

static LoamViewEvent *
press_event (LoamView *root, const LoamView *node, guint index, const char *value, GError **error)
{
  LoamAgendaState state = loam_agenda_get_state (node);
  LoamAgendaEvent event = loam_agenda_get_event (node, index);

  if (!value && state.can_select)
    return new_use (root, node, g_variant_new_uint32 (index));
  if (!state.can_move)
    return loam_fail_null (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE,
                           "“%s” takes no value, since its %s has no onMove:.",
                           node->strings[index], loam_view_kind_name (node->kind));
  if (value && parse_move (value, &event))
    return new_use (root, node, g_variant_new (LOAM_AGENDA_MOVE, index, event.start, event.end));
  return loam_fail_null (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE,
                         "“%s” takes a new start, perhaps with an end that is not before it, such "
                         "as “%s”.",
                         node->strings[index],
                         event.is_all_day ? "2026-03-31 to 2026-04-02"
                                          : "2026-03-31 09:00 to 10:30");
}

LoamViewEvent *
loam_agenda_press (LoamView *root, const LoamView *node, const char *label, const char *value,
                   GError **error)
{
  gint64 time = loam_agenda_floor (loam_agenda_now (), LOAM_DAY);
  gboolean has_clock;

  for (guint i = 0; i < loam_agenda_count (node); i++)
    if (node->strings[i] == label)
      return press_event (root, node, i, value, error);
  if (value && parse_time (value, &time, &has_clock))
    return new_use (root, node, g_variant_new (LOAM_AGENDA_SELECT_DAY, time, has_clock));
  return loam_fail_null (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE,
                         "“%s” takes a date such as 2026-03-31, or 2026-03-31 09:00.", label);
}

/* ---- Trials ---- */

void
loam_agenda_sample (LoamView *root, const LoamView *node, GPtrArray *events)
{
  LoamAgendaState state = loam_agenda_get_state (node);
  gint64 noon = loam_agenda_floor (loam_agenda_now (), LOAM_DAY) + 12 * LOAM_HOUR;

  if (state.can_select && node->kind == LOAM_VIEW_CALENDAR)
    g_ptr_array_add (events, new_use (root, node,
                                      g_variant_new (LOAM_AGENDA_SELECT_DAY, noon,
                                                     g_strcmp0 (node->text, "week") == 0)));
  if (loam_agenda_count (node) == 0)
    return;

  LoamAgendaEvent first = loam_agenda_get_event (node, 0);

  if (state.can_select)
    g_ptr_array_add (events, new_use (root, node, g_variant_new_uint32 (0)));
  if (state.can_move)
    g_ptr_array_add (events, new_use (root, node,
                                      g_variant_new (LOAM_AGENDA_MOVE, 0, first.start + LOAM_DAY,
                                                     first.end + LOAM_DAY)));
}

/* ---- Handling ---- */

/* What the value of an event says. */
typedef struct {
  enum { NONSENSE, SELECT_EVENT, SELECT_DAY, MOVE, TURN } verb;
  guint index;
  gint64 start, end;
  gboolean has_clock;
} Use;

static Use
read_use (const LoamViewEvent *event)
{
  const char *type = event->value ? g_variant_get_type_string (event->value) : "";
  Use use = { NONSENSE };

  if (g_str_equal (type, LOAM_AGENDA_SELECT_DAY)) {
    use.verb = SELECT_DAY;
    g_variant_get (event->value, type, &use.start, &use.has_clock);
  } else if (g_str_equal (type, LOAM_AGENDA_TURN)) {
    use.verb = TURN;
    g_variant_get (event->value, type, &use.start, &use.end);
  } else if (g_str_equal (type, LOAM_AGENDA_SELECT_EVENT)) {
    use.index = g_variant_get_uint32 (event->value);
    use.verb = use.index < loam_agenda_count (event->node) ? SELECT_EVENT : NONSENSE;
  } else if (g_str_equal (type, LOAM_AGENDA_MOVE)) {
    g_variant_get (event->value, type, &use.index, &use.start, &use.end);
    use.verb = use.index < loam_agenda_count (event->node) ? MOVE : NONSENSE;
  }
  return use;
}

LoamViewSend
loam_agenda_decode (StVm *vm, StValue node, const LoamViewEvent *event)
{
  Use use = read_use (event);
  StValue index = st_int (use.index + 1);
  StValue times[] = { st_int (loam_agenda_clamp (use.start)),
                      st_int (loam_agenda_clamp (use.end)) };

  switch (use.verb) {
  case SELECT_EVENT:
    return (LoamViewSend){ node, "selectEvent:", { index }, 1 };
  case SELECT_DAY:
    return (
        LoamViewSend){ node, "selectDayAt:withTime:", { times[0], st_bool (use.has_clock) }, 2 };
  case MOVE:
    return (LoamViewSend){ node, "moveEvent:to:", { index, st_array_new (vm, times, 2) }, 2 };
  case TURN:
    return (LoamViewSend){ node, "turnTo:span:", { times[0], times[1] }, 2 };
  default:
    return (LoamViewSend){ ST_NONE };
  }
}

/* ---- History ---- */

static char *
tell_moving (const LoamView *node, const Use *use)
{
  LoamAgendaEvent old = loam_agenda_get_event (node, use->index);
  LoamShown shown = old.is_all_day ? LOAM_SHOW_DATE : LOAM_SHOW_MOMENT;
  g_autofree char *name = loam_quote (old.title);
  g_autofree char *start = loam_agenda_show_time (use->start, shown);
  g_autofree char *end = loam_agenda_show_time (use->end - (old.is_all_day ? LOAM_DAY : 0), shown);

  if (use->start == old.start && use->end != old.end)
    /* Translators: in this and the next two, an event's title in quotes, and a date or a time. */
    return g_strdup_printf (_ ("Moved the end of %s to %s"), name, end);
  if (use->end == old.end && use->start != old.start)
    return g_strdup_printf (_ ("Moved the start of %s to %s"), name, start);
  return g_strdup_printf (C_ ("event", "Moved %s to %s"), name, start);
}

void
loam_agenda_tell (LoamGesture *gesture, const LoamViewEvent *event)
{
  Use use = read_use (event);
  g_autofree char *name = NULL;

  if (use.verb == MOVE) {
    gesture->words = tell_moving (event->node, &use);
    return;
  }

  name = use.verb == SELECT_EVENT
             ? loam_quote (loam_agenda_get_event (event->node, use.index).title)
             : loam_agenda_show_time (use.start, use.has_clock ? LOAM_SHOW_MOMENT : LOAM_SHOW_DATE);
  gesture->telling = LOAM_TELL_ENTRIES;
  gesture->words = g_strdup_printf (_ ("Clicked %s"), name);
}
