#include "view/gesture.h"

#include "loam-files.h"
#include "loam-locale.h"
#include "loam-text.h"
#include "store/summary.h"
#include "view/agenda-use.h"
#include "view/records-events.h"
#include "view/views-private.h"
#include "world/entry-names.h"
#include "world/narration.h"

#include <glib/gi18n.h>

#define MAX_TITLE_CHARS 40
/* A longer text is told by the part that changed, since its start may be the same as before. */
#define MAX_WHOLE_CHARS 40

/* ---- Naming a control ---- */

static const char *
shown_label (const LoamView *node)
{
  return node->translated.label ? node->translated.label : node->label;
}

static gboolean
has_letter (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_isalpha (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

/* The words of a node that could name an entry, which the labels of most controls cannot. */
static const char *
own_words (const LoamView *node)
{
  if (node->kind == LOAM_VIEW_CHECKBOX || node->kind == LOAM_VIEW_LINK)
    return node->flags & LOAM_VIEW_LABEL_HIDDEN ? NULL : shown_label (node);
  if (loam_view_is (node, LOAM_IS_TEXT_HIDDEN | LOAM_IS_UNSEEN) || node->kind == LOAM_VIEW_SHAPE)
    return NULL;
  return loam_view_shown_text (node);
}

static const char *
find_words (const LoamView *node, const LoamView *except, gboolean needs_letter)
{
  const char *words = own_words (node);

  if (node == except)
    return NULL;
  if (words && *words != '\0' && (!needs_letter || has_letter (words)))
    return words;
  for (guint i = 0; i < node->n_children; i++)
    if ((words = find_words (node->children[i], except, needs_letter)))
      return words;
  return NULL;
}

static const char *
words_in (const LoamView *node, const LoamView *except)
{
  const char *words = find_words (node, except, TRUE);

  return words ? words : find_words (node, except, FALSE);
}

static char *
name_node (const LoamView *node)
{
  const char *label = shown_label (node);
  const char *words = label && *label != '\0' ? label : words_in (node, NULL);

  if (node->kind == LOAM_VIEW_DRAWING)
    return g_strdup (_ ("the drawing"));
  if (node->kind == LOAM_VIEW_CHART)
    return g_strdup (_ ("the chart"));
  /* Translators: a control or another part of a card that has no label. */
  return words ? loam_quote (words) : g_strdup (_ ("an item"));
}

/* Fills the path with the node and then its ancestors. */
static gboolean
find_path (const LoamView *from, guint handle, GPtrArray *path)
{
  gboolean is_found = from->handle == handle;

  for (guint i = 0; !is_found && i < from->n_children; i++)
    is_found = find_path (from->children[i], handle, path);
  if (is_found)
    g_ptr_array_add (path, (gpointer) from);
  return is_found;
}

static gboolean
has_namesake (const LoamView *from, const LoamView *node)
{
  if (from->handle != node->handle && from->kind == node->kind
      && g_strcmp0 (from->label, node->label) == 0)
    return TRUE;
  for (guint i = 0; i < from->n_children; i++)
    if (has_namesake (from->children[i], node))
      return TRUE;
  return FALSE;
}

/* Text that is edited in a table's first column is the row's name itself. */
static gboolean
names_its_row (GPtrArray *path)
{
  LoamView **nodes = (LoamView **) path->pdata;

  return path->len > 2 && nodes[0]->kind == LOAM_VIEW_EDITABLE && nodes[2]->kind == LOAM_VIEW_TABLE
         && nodes[1]->children[0] == nodes[0];
}

/* The words of the row that a control is in, if its label alone does not say which one it is. */
static char *
name_row (const LoamViewEvent *event)
{
  const LoamView *node = event->node;
  g_autoptr (GPtrArray) path = g_ptr_array_new ();
  guint end = 0;

  if (!loam_view_is (node, LOAM_IS_CONTROL) || !find_path (event->root, node->handle, path)
      || names_its_row (path))
    return NULL;
  for (guint i = 1; end == 0 && i < path->len; i++)
    if (((LoamView *) path->pdata[i])->kind == LOAM_VIEW_ITEM)
      end = i + 1;
  if (end == 0 || (node->kind == LOAM_VIEW_CHECKBOX && own_words (node)))
    end = has_namesake (event->root, node) ? path->len - 1 : 0;

  for (guint i = 1; i < end; i++) {
    const char *words = words_in (path->pdata[i], path->pdata[0]);

    if (words)
      return loam_quote (words);
  }
  return NULL;
}

/* ---- What was entered ---- */

static char *
show_value (const LoamView *node, GVariant *value)
{
  g_autoptr (GDateTime) day = NULL;

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE))
    return loam_show_number (g_variant_get_double (value));
  if (loam_file_value_get_name (value))
    return loam_quote (loam_file_value_get_name (value));
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
    return g_variant_get_uint32 (value) < node->n_strings
               ? loam_quote (loam_view_shown_strings (node)[g_variant_get_uint32 (value)])
               : NULL;
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_STRING)
      || *g_variant_get_string (value, NULL) == '\0')
    return NULL;
  if (loam_view_holds (node) == LOAM_HOLDS_NUMBER)
    return loam_text_shorten_line (g_variant_get_string (value, NULL), MAX_WHOLE_CHARS);
  if (loam_view_holds (node) == LOAM_HOLDS_DATE)
    day = loam_view_parse_date (g_variant_get_string (value, NULL));
  return day ? loam_locale_format_time (day, LOAM_SHOW_DATE)
             : loam_quote (g_variant_get_string (value, NULL));
}

/* A form goes by the first text that was typed in it, and else by its first value. */
static char *
show_form (const LoamView *form, GVariant *values)
{
  guint count = g_variant_is_of_type (values, G_VARIANT_TYPE ("av"))
                    ? MIN (form->n_children, g_variant_n_children (values))
                    : 0;
  g_autofree char *first = NULL;

  for (guint i = 0; i < count; i++) {
    g_autoptr (GVariant) value = NULL;
    g_autofree char *shown = NULL;

    g_variant_get_child (values, i, "v", &value);
    shown = show_value (form->children[i], value);
    if (shown && loam_view_is (form->children[i], LOAM_IS_EDITED))
      return g_steal_pointer (&shown);
    if (!first)
      first = g_steal_pointer (&shown);
  }
  return g_steal_pointer (&first);
}

static gboolean
is_short (const char *text)
{
  return !strchr (text, '\n') && g_utf8_strlen (text, -1) <= MAX_WHOLE_CHARS;
}

static gboolean
is_edge (const char *text, gsize index)
{
  return index == 0 || text[index] == '\0' || g_ascii_isspace (text[index - 1])
         || g_ascii_isspace (text[index]);
}

static char *
quote_part (const char *text, gsize start, gsize end)
{
  g_autofree char *part = g_strstrip (g_strndup (text + start, end - start));

  return *part != '\0' ? loam_quote (part) : NULL;
}

/* Quotes the words between what the two texts begin and end with alike. */
static char *
tell_edit (const char *name, const char *old, const char *new)
{
  gsize start = 0, old_end = strlen (old), new_end = strlen (new);

  while (old[start] != '\0' && old[start] == new[start])
    start++;
  while (MIN (old_end, new_end) > start && old[old_end - 1] == new[new_end - 1])
    old_end--, new_end--;
  while (!is_edge (old, start) || !is_edge (new, start))
    start--;
  while (!is_edge (old, old_end) || !is_edge (new, new_end))
    old_end++, new_end++;

  g_autofree char *erased = quote_part (old, start, old_end);
  g_autofree char *written = quote_part (new, start, new_end);

  if (erased && written)
    /* Translators: the old words, the new words, and a field's label. */
    return g_strdup_printf (_ ("Replaced %s with %s under %s"), erased, written, name);
  if (written)
    return g_strdup_printf (_ ("Wrote %s under %s"), written, name);
  if (erased)
    return g_strdup_printf (_ ("Erased %s under %s"), erased, name);
  return g_strdup_printf (_ ("Edited %s"), name);
}

/* Translators: in the rows of History below, the %s are a control's label and a value, in the order
 * that the English suggests. "in" and the card's title are added to the end. */
static char *
tell_kept_text (const char *name, const char *old, const char *new)
{
  g_autofree char *was = loam_quote (old);
  g_autofree char *is = loam_quote (new);

  if (*new == '\0')
    return g_strdup_printf (_ ("Cleared %s"), name);
  if (!is_short (old) || !is_short (new))
    return tell_edit (name, old, new);
  if (*old == '\0' || g_str_equal (old, new))
    return g_strdup_printf (_ ("Set %s to %s"), name, is);
  return g_strdup_printf (_ ("Changed %s from %s to %s"), name, was, is);
}

/* ---- The gesture ---- */

static gboolean
find_number (const LoamViewEvent *event, double *number)
{
  if (g_variant_is_of_type (event->value, G_VARIANT_TYPE_DOUBLE)) {
    *number = g_variant_get_double (event->value);
    return TRUE;
  }
  return event->node->kind == LOAM_VIEW_NUMBER
         && g_variant_is_of_type (event->value, G_VARIANT_TYPE_STRING)
         && loam_locale_parse_number (g_variant_get_string (event->value, NULL), number);
}

/* A handler may refuse or correct what it is given, so "Set" is said only if it kept that. */
static void
tell_entering (LoamGesture *gesture, const LoamViewEvent *event, const char *name, const char *old)
{
  g_autofree char *shown = show_value (event->node, event->value);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  gesture->words = shown ? g_strdup_printf (_ ("Entered %s as %s"), shown, name)
                         : g_strdup_printf (_ ("Cleared %s"), name);
  if (find_number (event, &number)) {
    gesture->entered = g_strdup (g_ascii_dtostr (digits, sizeof digits, number));
    gesture->kept_words = g_strdup_printf (_ ("Set %s to %s"), name, shown);
  } else if (g_variant_is_of_type (event->value, G_VARIANT_TYPE_STRING)) {
    gesture->entered = g_variant_dup_string (event->value, NULL);
    gesture->kept_words = tell_kept_text (name, old, gesture->entered);
  }
}

static void
tell_submitting (LoamGesture *gesture, const LoamViewEvent *event, const char *name)
{
  const LoamView *title = loam_records_find_form_title (event->root, event->node);

  g_free (gesture->about);
  gesture->about = event->node->kind == LOAM_VIEW_FORM ? show_form (event->node, event->value)
                                                       : show_value (event->node, event->value);
  gesture->telling = LOAM_TELL_ENTRIES;
  if (title) {
    g_autofree char *record = name_node (title);

    gesture->words = g_strdup_printf (_ ("Edited %s"), record);
    return;
  }
  gesture->words = gesture->about ? g_strdup_printf (_ ("Entered %s for %s"), gesture->about, name)
                                  : g_strdup_printf (_ ("Pressed %s"), name);
}

static char *
tell_toggling (const LoamViewEvent *event, const char *name)
{
  gboolean is_on = g_variant_is_of_type (event->value, G_VARIANT_TYPE_BOOLEAN)
                   && g_variant_get_boolean (event->value);

  if (event->node->kind == LOAM_VIEW_CHECKBOX)
    return g_strdup_printf (is_on ? _ ("Checked %s") : _ ("Unchecked %s"), name);
  return g_strdup_printf (is_on ? _ ("Turned on %s") : _ ("Turned off %s"), name);
}

static char *
tell_choosing (const LoamViewEvent *event, const char *name)
{
  g_autofree char *shown = show_value (event->node, event->value);

  return shown ? g_strdup_printf (_ ("Chose %s as %s"), shown, name)
               : g_strdup_printf (_ ("Cleared %s"), name);
}

static char *
tell_selecting_point (const LoamViewEvent *event)
{
  g_autofree char *label =
      loam_view_chart_label (event->node, g_variant_get_double (event->value), TRUE);
  g_autofree char *quoted = loam_quote (label);

  return g_strdup_printf (_ ("Selected %s on the chart"), quoted);
}

/* What was dragged is quoted only if its card is known, so that it can be forgotten with that. */
static char *
tell_dropping (LoamViews *views, const LoamViewEvent *event, const char *name, LoamAction *action)
{
  gboolean is_known = event->source_root == event->root;
  g_autofree char *source = NULL;
  GHashTableIter iter;
  gpointer card;

  g_hash_table_iter_init (&iter, views->cards);
  while (!is_known && g_hash_table_iter_next (&iter, NULL, &card)) {
    is_known = ((Card *) card)->tree == event->source_root;
    if (is_known)
      loam_action_add_quoted_card (action, ((Card *) card)->id);
  }
  source = is_known ? name_node (event->source) : g_strdup (_ ("an item"));
  return g_strdup_printf (_ ("Dragged %s to %s"), source, name);
}

static void
tell_use (LoamGesture *gesture, const LoamViewEvent *event, const char *name, const char *old)
{
  LoamViewHolds holds = loam_view_holds (event->node);

  if (loam_records_is_command (event)) {
    loam_records_tell (gesture, event);
  } else if (event->node->kind == LOAM_VIEW_KEY) {
    gesture->words = g_strdup_printf (_ ("Pressed the key %s"), name);
  } else if (event->input == LOAM_INPUT_DRAG) {
    gesture->words = g_strdup_printf (_ ("Dragged on %s"), name);
  } else if (event->input == LOAM_INPUT_CLICK || !event->value) {
    gesture->telling = LOAM_TELL_EFFECT;
    gesture->words = g_strdup_printf (
        event->input == LOAM_INPUT_CLICK ? _ ("Clicked %s") : _ ("Pressed %s"), name);
  } else if (event->node->kind == LOAM_VIEW_CHART) {
    gesture->words = tell_selecting_point (event);
  } else if (event->node->kind == LOAM_VIEW_PROMPT || holds == LOAM_HOLDS_FIELDS) {
    tell_submitting (gesture, event, name);
  } else if (event->node->kind == LOAM_VIEW_HEATMAP) {
    g_autofree char *day = show_value (event->node, event->value);

    gesture->words = g_strdup_printf (_ ("Clicked %s"), day ? day : name);
  } else if (holds == LOAM_HOLDS_EVENTS) {
    loam_agenda_tell (gesture, event);
  } else if (holds == LOAM_HOLDS_BOOLEAN) {
    gesture->words = tell_toggling (event, name);
  } else if (holds == LOAM_HOLDS_CHOICE || holds == LOAM_HOLDS_DATE || holds == LOAM_HOLDS_FILE) {
    gesture->words = tell_choosing (event, name);
  } else {
    tell_entering (gesture, event, name, old);
  }
}

static void
add_place (char **words, const char *title)
{
  if (*words && *title != '\0')
    /* Translators: what the user did, and the title of the card where they did it. */
    loam_take_string (words, g_strdup_printf (C_ ("history", "%s in %s"), *words, title));
}

void
views_narrate_event (LoamViews *views, gint64 card, const LoamViewEvent *event, LoamAction *action)
{
  g_autofree char *title = loam_world_card_title (views->world, card);
  g_autofree char *control = loam_view_event_describe (event);
  /* The one field of a fact or a note goes by the card's title. */
  gboolean is_whole_card = event->node->kind == LOAM_VIEW_EDITABLE
                           && (loam_world_card_is (views->world, card, LOAM_CARD_FACT)
                               || loam_world_card_is (views->world, card, LOAM_CARD_NOTE));
  g_autofree char *name = is_whole_card ? loam_quote (title) : name_node (event->node);
  LoamGesture gesture = { card, loam_text_shorten_line (title, MAX_TITLE_CHARS),
                          .about = name_row (event) };

  if (gesture.about && !g_str_equal (gesture.about, name))
    /* Translators: a control's label, and the words of the row that it is in. */
    loam_take_string (&name, g_strdup_printf (_ ("%s for %s"), name, gesture.about));
  if (event->input == LOAM_INPUT_DROP && event->source)
    gesture.words = tell_dropping (views, event, name, action);
  else
    tell_use (&gesture, event, name,
              action == views->burst ? views->burst_text : loam_view_shown_text (event->node));

  if (!is_whole_card) {
    add_place (&gesture.words, gesture.title);
    add_place (&gesture.kept_words, gesture.title);
  }
  loam_action_set_control (action, control);
  loam_narrate_gesture (action, &gesture);
}
