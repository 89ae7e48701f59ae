#include "view/describe.h"

#include "base/text.h"
#include "code/suggest.h"
#include "view/outline.h"
#include "view/views.h"
#include "world/titles.h"
#include "world/trust.h"

#include <string.h>

#include "st-tonel.h"

#define MAX_TITLE_LENGTH 80
#define MAX_DESCRIPTION_LENGTH 200
#define MAX_COMMENT_LENGTH 160

/* ---- Cards ---- */

/* Code still knows a renamed card by its #title, which for a fact is its key. */
static void
describe_own_title (GString *out, LoamWorld *world, gint64 card)
{
  g_autofree char *own = loam_world_card_own_title (world, card);

  g_string_append (out, " (renamed from “");
  loam_text_append_line (out, own, MAX_TITLE_LENGTH);
  g_string_append (out, "” with AgentCanvas>>rename:to:)");
}

static void
describe_line (GString *out, LoamWorld *world, gint64 card, gboolean with_contents)
{
  g_autofree char *title = NULL;
  g_autofree char *description = NULL;
  LoamCardInfo info;

  g_string_append_printf (out, "card %" G_GINT64_FORMAT, card);
  if (!loam_world_get_card (world, card, &info)) {
    g_string_append (out, " is not on the canvas\n");
    return;
  }
  g_string_append_printf (out, ", %s %s “", loam_card_kind_name (info.kind),
                          st_class_name (loam_card_class (world, card)));
  title = loam_world_card_plain_title (world, card);
  description = with_contents ? loam_world_card_description (world, card) : NULL;
  loam_text_append_line (out, title, MAX_TITLE_LENGTH);
  g_string_append (out, "”");
  if (loam_world_card_name (world, card))
    describe_own_title (out, world, card);
  if (loam_world_card_waits (world, card))
    g_string_append (out,
                     " (imported, and waits for trust: its code does not run and cardsOf: "
                     "leaves it out, until the user presses Trust on it. Do not copy its code)");
  if (description && !g_str_equal (description, title)) {
    g_string_append (out, ": ");
    loam_text_append_line (out, description, MAX_DESCRIPTION_LENGTH);
  }
  g_string_append_c (out, '\n');
}

void
loam_describe_card (GString *out, LoamWorld *world, gint64 card)
{
  describe_line (out, world, card, TRUE);
}

void
loam_describe_card_title (GString *out, LoamWorld *world, gint64 card)
{
  describe_line (out, world, card, FALSE);
}

/* Anything that holds other objects may reach a #printOn: of the world's own. */
static gboolean
may_print (LoamWorld *world, StValue value)
{
  StKind kind = st_kind_of (value);

  return (loam_world_get_flags (world) & LOAM_WORLD_SAFE) == 0
         || ((kind < ST_KIND_OBJECT || kind == ST_KIND_STRING)
             && st_class_is_kernel (st_class_of (loam_world_get_vm (world), value)));
}

static void
describe_slot (GString *out, LoamWorld *world, gint64 card, const char *name, gsize room)
{
  g_autofree char *text = NULL;
  StValue value = loam_world_get_slot (world, card, name);

  if (value == ST_NONE)
    return;
  g_string_append_printf (out, "  %s = ", name);
  if (loam_world_find_card (world, value) != 0)
    text = g_strdup_printf ("card %" G_GINT64_FORMAT, loam_world_find_card (world, value));
  else if (may_print (world, value))
    text = loam_world_get_text (world, value, "printString");
  else
    text = g_strconcat ("an instance of ",
                        st_class_name (st_class_of (loam_world_get_vm (world), value)), NULL);
  loam_text_append_clipped (out, text ? text : "(it fails to print)", room);
  g_string_append_c (out, '\n');
}

static void
describe_state (GString *out, LoamWorld *world, gint64 card, gsize room)
{
  const StClass *klass = loam_card_class (world, card);
  guint n_slots = st_class_n_slots (klass);
  g_autoptr (LoamView) view = NULL;
  g_autofree char *outline = NULL;
  gsize end = out->len + room / 2;

  for (guint i = 0; i < n_slots && i < st_class_n_slots (klass) && out->len < end; i++)
    describe_slot (out, world, card, st_class_slot_names (klass)[i],
                   MAX ((end - out->len) / MIN (n_slots - i, 3), 40));
  view = loam_views_render (loam_views_from_world (world), card);
  outline = loam_view_to_outline (view, MAX (room / 2, 200));
  g_string_append (out, "  shows:\n");
  loam_text_append_indented (out, outline);
}

/* Its slots and its view would be the whole file. */
static void
describe_file (GString *out, LoamWorld *world, gint64 card, gsize room)
{
  g_autoptr (GString) clipped = g_string_new (NULL);
  g_autofree char *briefing =
      loam_world_get_text (world, loam_world_get_object (world, card), "privateBriefing");

  if (!briefing || *briefing == '\0')
    return;
  loam_text_append_clipped (clipped, briefing, room);
  loam_text_append_indented (out, clipped->str);
}

void
loam_describe_card_fully (GString *out, LoamWorld *world, gint64 card, gsize room)
{
  LoamCardInfo info;

  loam_describe_card (out, world, card);
  if (!loam_world_get_card (world, card, &info))
    return;
  g_string_append_printf (out, "  at %.0f @ %.0f, extent %.0f @ %.0f\n", info.frame.x, info.frame.y,
                          info.frame.width, info.frame.height);
  /* The view of a fact or a note only repeats its slots, so describe just those. */
  if (info.kind == LOAM_CARD_FACT) {
    describe_slot (out, world, card, "key", MAX_TITLE_LENGTH);
    describe_slot (out, world, card, "body", room);
  } else if (info.kind == LOAM_CARD_NOTE) {
    describe_slot (out, world, card, "question", room / 4);
    describe_slot (out, world, card, "answer", room - room / 4);
  } else if (info.kind == LOAM_CARD_FILE) {
    describe_file (out, world, card, room);
  } else {
    describe_state (out, world, card, room);
  }
}

/* ---- Classes ---- */

void
loam_describe_method (GString *out, const StMethod *method)
{
  st_tonel_append_method (out, st_class_name (st_method_class (method)), NULL,
                          st_method_source (method));
}

static void
append_header (GString *out, const StClass *klass)
{
  g_autofree char *header = st_tonel_write_class (st_class_definition (klass), ST_TONEL_BRIEF);

  g_string_append_printf (out, "%s\n", header);
}

void
loam_describe_class (GString *out, StVm *vm, StClass *klass)
{
  StClass *sides[] = { st_class_class_side (klass), st_class_instance_side (klass) };

  append_header (out, sides[1]);
  for (gsize side = 0; side < G_N_ELEMENTS (sides); side++) {
    g_autoptr (GPtrArray) methods = st_class_list_methods (vm, sides[side]);

    for (guint i = 0; i < methods->len; i++)
      loam_describe_method (out, methods->pdata[i]);
  }
}

static void
append_selectors (GString *out, StVm *vm, StClass *klass)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (vm, klass);
  gboolean is_first = TRUE;

  for (guint i = 0; i < methods->len; i++) {
    if (loam_method_is_private (methods->pdata[i]))
      continue;
    if (is_first)
      g_string_append_printf (out, "%s:", st_class_name (klass));
    g_string_append_printf (out, " %s", st_method_selector (methods->pdata[i]));
    is_first = FALSE;
  }
  if (!is_first)
    g_string_append_c (out, '\n');
}

void
loam_describe_protocol (GString *out, StVm *vm, StClass *klass)
{
  StClass *instances = st_class_instance_side (klass);

  append_header (out, instances);
  append_selectors (out, vm, st_class_class_side (klass));
  append_selectors (out, vm, instances);
  for (StClass *each = st_class_superclass (instances);
       each && !g_str_has_suffix (st_class_name (each), "Object");
       each = st_class_superclass (each)) {
    append_selectors (out, vm, st_class_class_side (each));
    append_selectors (out, vm, each);
  }
}

void
loam_describe_class_briefly (GString *out, const StClass *klass)
{
  const char *comment = st_class_definition (klass)->comment;
  g_autofree char *first =
      loam_text_line_at (comment ? comment + strspn (comment, " \t\r\n") : "", 1);

  g_string_append (out, st_class_name (klass));
  if (*first != '\0')
    g_string_append (out, ": ");
  loam_text_append_line (out, first, MAX_COMMENT_LENGTH);
  g_string_append_c (out, '\n');
}
