/* Cards as the rest of the application sees them. */
#include "loam-text.h"
#include "world/titles.h"
#include "world/trust.h"
#include "world/world-private.h"

#include <glib/gi18n.h>
#include <inttypes.h>

/* A trial's cards are never saved, and must not use up the small numbers that people see. */
#define FIRST_TRIAL_CARD_ID (G_GINT64_CONSTANT (1) << 40)

#define MAX_DESCRIPTION_CHARS 2000

/* How far into a card's collections to look for an element that was written. */
#define MAX_SCANNED_ELEMENTS 1000

/* ---- Looking cards up ---- */

gboolean
loam_world_get_card (LoamWorld *world, gint64 id, LoamCardInfo *info)
{
  const Card *card = canvas_lookup_shown (world->canvas, id);

  if (card && info)
    *info = (LoamCardInfo){
      .id = id,
      .object = st_root_get (card->object),
      .kind = card_kind (world->vm, card),
      .frame = card_frame (card),
      .sized = card_sized (card),
      .room = card->room,
      .z = card->z,
    };
  return card != NULL;
}

gboolean
loam_world_require_card (LoamWorld *world, gint64 id, LoamCardInfo *info, GError **error)
{
  if (loam_world_get_card (world, id, info))
    return TRUE;
  return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_NO_CARD,
                    _ ("There is no card %" PRId64 " on the canvas."), id);
}

StValue
loam_world_get_object (LoamWorld *world, gint64 id)
{
  const Card *card = canvas_lookup_shown (world->canvas, id);

  return card ? st_root_get (card->object) : ST_NONE;
}

StValue
loam_world_get_slot (LoamWorld *world, gint64 id, const char *name)
{
  StValue object = loam_world_get_object (world, id);

  return object != ST_NONE ? st_object_slot_named (world->vm, object, name) : ST_NONE;
}

StClass *
loam_card_class (LoamWorld *world, gint64 id)
{
  StValue object = loam_world_get_object (world, id);

  return object != ST_NONE ? st_class_of (world->vm, object) : NULL;
}

gboolean
loam_world_card_is (LoamWorld *world, gint64 id, LoamCardKind kind)
{
  const Card *card = canvas_lookup_shown (world->canvas, id);

  return card && card_kind (world->vm, card) == kind;
}

StValue
loam_world_new_card_array (LoamWorld *world, const GArray *ids)
{
  g_autofree StValue *objects = g_new (StValue, ids->len + 1);
  gsize count = 0;

  for (guint i = 0; i < ids->len; i++) {
    StValue object = loam_world_get_object (world, g_array_index (ids, gint64, i));

    if (object != ST_NONE)
      objects[count++] = object;
  }
  return st_array_new (world->vm, objects, count);
}

gint64
loam_world_find_card (LoamWorld *world, StValue object)
{
  const Card *card = canvas_find (world->canvas, object);

  return card && card->on_canvas ? card->id : 0;
}

GArray *
loam_world_list_cards (LoamWorld *world)
{
  return canvas_list (world->canvas, NULL);
}

GArray *
loam_world_list_cards_of (LoamWorld *world, const StClass *klass)
{
  return canvas_list (world->canvas, klass);
}

GArray *
loam_world_list_facts (LoamWorld *world)
{
  return canvas_list (world->canvas, st_vm_find_kernel_class (world->vm, "AgentFact"));
}

LoamPlan
loam_world_get_plan (LoamWorld *world, StValue object)
{
  const Card *card = canvas_find (world->canvas, object);

  return card ? card->plan : (LoamPlan){ 0 };
}

void
loam_world_set_plan (LoamWorld *world, StValue object, const LoamPlan *plan)
{
  world_edit_card_for (world, object)->plan = *plan;
}

void
loam_world_invalidate_card (LoamWorld *world, gint64 id)
{
  if (!loam_world_in_trial (world))
    WORLD_TELL (world, card_invalidated, id);
}

/* ---- Words ---- */

static gboolean
begins_word (const char *name, const char *at)
{
  if (at == name)
    return FALSE;

  gunichar before = g_utf8_get_char (g_utf8_prev_char (at));

  /* The second case is the end of an acronym, as in "CSVTable". */
  return g_unichar_isupper (g_utf8_get_char (at))
         && (!g_unichar_isupper (before)
             || g_unichar_islower (g_utf8_get_char (g_utf8_next_char (at))));
}

char *
world_class_title (const StClass *klass)
{
  const char *name = st_class_name (klass);
  GString *title = g_string_new (NULL);

  if (st_class_is_kernel (klass) && g_str_has_prefix (name, "Agent"))
    name += strlen ("Agent");
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at)) {
    if (begins_word (name, at))
      g_string_append_c (title, ' ');
    g_string_append_unichar (title, g_utf8_get_char (at));
  }
  return g_string_free (title, FALSE);
}

gboolean
world_may_run_code_of (LoamWorld *world, const Card *card)
{
  return (world->flags & LOAM_WORLD_SAFE) == 0 || st_class_is_kernel (card_class (world->vm, card));
}

char *
loam_world_card_default_title (LoamWorld *world, gint64 id)
{
  const Card *card = canvas_lookup (world->canvas, id);

  if (card && card->name)
    return loam_text_shorten_line (card->name, LOAM_MAX_TITLE_CHARS);
  return card ? world_class_title (card_class (world->vm, card)) : g_strdup ("");
}

static char *
card_text (LoamWorld *world, gint64 id, const char *selector, glong most_chars)
{
  const Card *card = canvas_lookup (world->canvas, id);
  g_autofree char *text = NULL;

  if (card && world_may_run_code_of (world, card)) {
    gboolean is_preview = loam_world_begin_preview (world, id);

    text = loam_world_get_text (world, st_root_get (canvas_lookup (world->canvas, id)->object),
                                selector);
    if (is_preview)
      loam_world_end_preview (world);
  }
  return text ? loam_text_shorten (text, most_chars) : loam_world_card_default_title (world, id);
}

char *
loam_world_card_own_title (LoamWorld *world, gint64 id)
{
  return card_text (world, id, "title", LOAM_MAX_TITLE_CHARS);
}

char *
loam_world_card_description (LoamWorld *world, gint64 id)
{
  return card_text (world, id, "describe", MAX_DESCRIPTION_CHARS);
}

char *
loam_fact_key (LoamWorld *world, gint64 card)
{
  return loam_world_card_is (world, card, LOAM_CARD_FACT)
             ? st_string_dup (loam_world_get_slot (world, card, "key"))
             : NULL;
}

/* ---- Summoning ---- */

Card *
world_edit_card_for (LoamWorld *world, StValue object)
{
  const Card *card = canvas_find (world->canvas, object);

  if (card)
    return canvas_edit (world->canvas, card->id);
  if (loam_world_in_trial (world))
    return canvas_add (world->canvas, FIRST_TRIAL_CARD_ID + world->n_trial_cards++, object);
  return canvas_add (world->canvas, (gint64) loam_store_new_card_id (world->store), object);
}

void
world_note_frame (LoamWorld *world, const Card *card)
{
  if (world->placer && card->on_canvas)
    placer_note (world->placer, card);
}

void
world_summon (LoamWorld *world, Card *card, const Anchor *anchor)
{
  card->placing = anchor ? PLACING_FLOATING : PLACING_FIXED;
  if (anchor) {
    if (!world->placer)
      world->placer = placer_new (world->canvas, world->vm, &world->viewport, FALSE);
    card->anchor = *anchor;
    placer_place (world->placer, card);
  }
  canvas_raise (world->canvas, card);
  canvas_show (world->canvas, card);
  world_note_frame (world, card);
}

void
loam_world_summon (LoamWorld *world, StValue object)
{
  world_summon (world, world_edit_card_for (world, object), &(Anchor){ 0 });
}

void
loam_world_dismiss (LoamWorld *world, gint64 id)
{
  canvas_hide (world->canvas, canvas_edit (world->canvas, id));
}

/* ---- Which cards a turn touched ---- */

static gboolean
has_written_part (LoamWorld *world, GHashTable *written, StValue part)
{
  StKind kind = st_kind_of (part);

  if (kind < ST_KIND_OBJECT || canvas_find (world->canvas, part))
    return FALSE;
  if (loam_id_set_has (written, part))
    return TRUE;
  if (kind < ST_KIND_ARRAY || kind > ST_KIND_MAP)
    return FALSE;

  gsize count = MIN (st_object_n_elements (part), MAX_SCANNED_ELEMENTS);

  for (gsize i = 0; i < count; i++) {
    StValue element = st_object_element (part, i);

    if (loam_id_set_has (written, element) && !canvas_find (world->canvas, element))
      return TRUE;
  }
  return FALSE;
}

static gboolean
was_touched (LoamWorld *world, GHashTable *written, const Card *card)
{
  StValue object = st_root_get (card->object);
  guint n_slots = st_class_n_slots (st_class_of (world->vm, object));

  if (loam_id_set_has (written, object))
    return TRUE;
  for (guint i = 0; i < n_slots && g_hash_table_size (written) > 0; i++)
    if (has_written_part (world, written, st_object_slot (world->vm, object, i)))
      return TRUE;
  return FALSE;
}

static GHashTable *
find_written_objects (LoamWorld *world)
{
  GHashTable *written = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) changes = st_write_log_get_changes (world->vm);

  for (guint i = 0; i < changes->len; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);

    if (change->kind == ST_CHANGE_SLOT || change->kind == ST_CHANGE_ELEMENTS)
      loam_id_set_add (written, change->object);
  }
  return written;
}

GArray *
loam_world_select_written (LoamWorld *world, GArray *ids)
{
  g_autoptr (GHashTable) written = find_written_objects (world);
  GArray *selected = loam_ids_new ();

  for (guint i = 0; i < ids->len; i++) {
    const Card *card = canvas_lookup_shown (world->canvas, g_array_index (ids, gint64, i));

    if (card && was_touched (world, written, card))
      g_array_append_val (selected, card->id);
  }
  return selected;
}

void
world_add_touched_cards (LoamWorld *world, GArray *ids)
{
  g_autoptr (GHashTable) written = find_written_objects (world);
  g_autoptr (GArray) earlier = g_array_copy (ids);
  g_autoptr (GArray) all = canvas_list (world->canvas, NULL);
  guint next = 0;

  g_array_set_size (ids, 0);
  for (guint i = 0; i < all->len; i++) {
    gint64 id = g_array_index (all, gint64, i);
    const Card *card = canvas_lookup (world->canvas, id);

    while (next < earlier->len && g_array_index (earlier, gint64, next) < id)
      next++;
    if ((next < earlier->len && g_array_index (earlier, gint64, next) == id)
        || card->placing != PLACING_DONE || was_touched (world, written, card))
      g_array_append_val (ids, id);
  }
}
