#include "loam-agenda.h"
#include "loam-form-check.h"
#include "loam-records.h"
#include "loam-text.h"
#include "loam-view.h"

#include <glib/gi18n.h>

/* Enough to recognise a control in a line of history. */
#define MAX_NAME_LENGTH 60

G_DEFINE_BOXED_TYPE (LoamViewEvent, loam_view_event, loam_view_event_ref, loam_view_event_unref)

LoamViewEvent *
loam_view_event_new (LoamView *root, const LoamView *node, LoamInput input, GVariant *value)
{
  LoamViewEvent *event = g_new0 (LoamViewEvent, 1);

  g_atomic_ref_count_init (&event->ref_count);
  event->input = input;
  event->root = loam_view_ref (root);
  event->node = loam_view_ref ((LoamView *) node);
  event->value = value ? g_variant_ref_sink (value) : NULL;
  return event;
}

LoamViewEvent *
loam_view_event_new_drop (LoamView *root, const LoamView *node, LoamView *source_root,
                          const LoamView *source)
{
  LoamViewEvent *event = loam_view_event_new (root, node, LOAM_INPUT_DROP, NULL);

  event->source_root = loam_view_ref (source_root);
  event->source = loam_view_ref ((LoamView *) source);
  return event;
}

LoamViewEvent *
loam_form_check_new (LoamView *root, const LoamView *form, guint field, const char *text)
{
  return loam_view_event_new (root, form, LOAM_INPUT_ACTIVATE, g_variant_new ("(us)", field, text));
}

gboolean
loam_form_check_get (const LoamViewEvent *event, guint *field, const char **text)
{
  if (event->node->kind != LOAM_VIEW_FORM || !event->value
      || !g_variant_is_of_type (event->value, G_VARIANT_TYPE ("(us)")))
    return FALSE;
  g_variant_get (event->value, "(u&s)", field, text);
  return TRUE;
}

LoamViewEvent *
loam_view_event_ref (LoamViewEvent *event)
{
  g_atomic_ref_count_inc (&event->ref_count);
  return event;
}

void
loam_view_event_unref (LoamViewEvent *event)
{
  if (!g_atomic_ref_count_dec (&event->ref_count))
    return;

  loam_view_unref ((LoamView *) event->node);
  loam_view_unref (event->root);
  if (event->source) {
    loam_view_unref ((LoamView *) event->source);
    loam_view_unref (event->source_root);
  }
  g_clear_pointer (&event->value, g_variant_unref);
  g_clear_pointer (&event->answer, g_variant_unref);
  g_free (event->refusal);
  g_free (event);
}

gboolean
loam_view_event_is_pending (LoamViewEvent *event)
{
  return !g_atomic_ref_count_compare (&event->ref_count, 1);
}

void
loam_view_event_set_failed (LoamViewEvent *event)
{
  g_atomic_int_set (&event->failed, TRUE);
}

gboolean
loam_view_event_has_failed (LoamViewEvent *event)
{
  return g_atomic_int_get (&event->failed);
}

void
loam_view_event_set_refusal (LoamViewEvent *event, const char *words)
{
  /* The window may be reading the first words, so they are never replaced. */
  if (!loam_view_event_get_refusal (event))
    g_atomic_pointer_set (&event->refusal, g_strdup (words));
  loam_view_event_set_failed (event);
}

const char *
loam_view_event_get_refusal (LoamViewEvent *event)
{
  return g_atomic_pointer_get (&event->refusal);
}

LoamEventWeight
loam_view_event_get_weight (const LoamViewEvent *event)
{
  if (event->input == LOAM_INPUT_ROWS || event->input == LOAM_INPUT_FILTER
      || event->node->flags & LOAM_VIEW_QUIET)
    return LOAM_EVENT_QUIET;
  if (event->input != LOAM_INPUT_ACTIVATE)
    return LOAM_EVENT_ACTION;
  if (event->node->kind == LOAM_VIEW_TICK || loam_records_is_quiet (event)
      || loam_form_check_get (event, NULL, NULL))
    return LOAM_EVENT_QUIET;
  return loam_view_is (event->node, LOAM_IS_BURST) ? LOAM_EVENT_BURST : LOAM_EVENT_ACTION;
}

static const char *
first_words (const LoamView *node)
{
  if (node->kind == LOAM_VIEW_DRAWING || node->kind == LOAM_VIEW_CHART)
    return NULL;
  if (node->label && *node->label)
    return node->translated.label ? node->translated.label : node->label;
  if (node->text && *node->text)
    return loam_view_shown_text (node);

  for (guint i = 0; i < node->n_children; i++) {
    const char *words = first_words (node->children[i]);

    if (words)
      return words;
  }
  return NULL;
}

static char *
name_of (const LoamView *node)
{
  const char *words = first_words (node);
  g_autofree char *start = NULL;

  if (!words)
    return g_strconcat ("the ", loam_view_kind_name (node->kind), NULL);

  start = g_strdelimit (loam_text_shorten (words, MAX_NAME_LENGTH), "\r\n", ' ');
  return g_strconcat ("“", start, "”", NULL);
}

static char *
describe_use (const LoamViewEvent *event, const char *name)
{
  LoamViewHolds holds = loam_view_holds (event->node);

  if (event->input == LOAM_INPUT_CLICK)
    /* Translators: in this and the next entries of History, %s is a control's label in quotes. */
    return g_strdup_printf (_ ("Click %s"), name);
  if (event->input == LOAM_INPUT_DRAG)
    return g_strdup_printf (_ ("Drag on %s"), name);
  if (event->input == LOAM_INPUT_ROWS)
    return g_strdup_printf (_ ("Scroll %s"), name);
  if (loam_records_is_command (event))
    return g_strdup (loam_records_command_get (event->value, NULL, NULL) == LOAM_RECORDS_TRY
                         ? _ ("Add a record, whose fields are nil until they are filled in")
                         : _ ("Edit the records"));
  if (holds == LOAM_HOLDS_EVENTS)
    return loam_agenda_describe_use (event);
  if (event->node->kind == LOAM_VIEW_KEY)
    return g_strdup_printf (_ ("Press the key %s"), name);
  if (event->node->kind == LOAM_VIEW_TICK)
    return g_strdup_printf (_ ("Run %s"), name);
  if (loam_view_is (event->node, LOAM_IS_EDITED))
    return g_strdup_printf (_ ("Edit %s"), name);
  if (holds == LOAM_HOLDS_NOTHING)
    return g_strdup_printf (_ ("Press %s"), name);
  if (event->node->kind == LOAM_VIEW_PROMPT || holds == LOAM_HOLDS_FIELDS)
    return g_strdup_printf (_ ("Submit %s"), name);
  if (holds == LOAM_HOLDS_BOOLEAN)
    return g_strdup_printf (_ ("Toggle %s"), name);
  return g_strdup_printf (_ ("Set %s"), name);
}

char *
loam_view_event_describe (const LoamViewEvent *event)
{
  g_autofree char *name = name_of (event->node);

  if (event->input == LOAM_INPUT_DROP) {
    g_autofree char *source = name_of (event->source);

    return g_strdup_printf (_ ("Drop %s on %s"), source, name);
  }
  return describe_use (event, name);
}
