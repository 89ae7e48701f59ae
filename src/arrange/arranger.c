#include "arrange/arranger.h"

#include "arrange/grouping.h"
#include "arrange/tidy.h"
#include "arrange/wires.h"
#include "st-changes.h"

struct LoamArranger {
  LoamWorld *world;
  LoamNewCardsHook hook;
  gboolean keep_tidy;
};

/* ---- Between values and ids ---- */

static gint64
id_of (StVm *vm, StValue object)
{
  return loam_world_find_card (loam_world_from_vm (vm), object);
}

static StValue
object_of (StVm *vm, gint64 id)
{
  LoamCardInfo card;

  return loam_world_get_card (loam_world_from_vm (vm), id, &card) ? card.object : ST_NIL;
}

/* NULL unless it is an array of cards that are on the canvas. */
static GArray *
ids_from_array (StVm *vm, StValue array)
{
  g_autoptr (GArray) ids = loam_ids_new ();

  if (st_kind_of (array) != ST_KIND_ARRAY)
    return NULL;
  for (gsize i = 0; i < st_object_n_elements (array); i++) {
    gint64 id = id_of (vm, st_object_element (array, i));

    if (id == 0)
      return NULL;
    g_array_append_val (ids, id);
  }
  return g_steal_pointer (&ids);
}

/* Takes the ids. */
static StValue
array_from_ids (StVm *vm, GArray *taken)
{
  g_autoptr (GArray) ids = taken;

  return loam_world_new_card_array (loam_world_from_vm (vm), ids);
}

/* ---- AgentCard and AgentGroup ---- */

static StValue
card_grouping (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  gint64 id = id_of (vm, args[0]);
  LoamGrouping grouping = loam_world_get_grouping (world, id);
  StValue parts[] = { object_of (vm, loam_world_get_group (world, id)), st_bool (grouping.pinned),
                      st_bool (grouping.collapsed) };

  st_reads_note_fleeting (vm);
  return st_array_new (vm, parts, G_N_ELEMENTS (parts));
}

static StValue
card_pin (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  gint64 id = id_of (vm, args[0]);
  LoamGrouping grouping = loam_world_get_grouping (world, id);

  if (id == 0)
    return ST_NONE;
  grouping.pinned = args[1] == ST_TRUE;
  loam_world_set_grouping (world, id, &grouping);
  return args[0];
}

static StValue
group_cards (StVm *vm, const StValue *args)
{
  st_reads_note_fleeting (vm);
  return array_from_ids (vm,
                         loam_world_list_members (loam_world_from_vm (vm), id_of (vm, args[0])));
}

static StValue
group_collapse (StVm *vm, const StValue *args)
{
  loam_group_collapse (loam_world_from_vm (vm), id_of (vm, args[0]), args[1] == ST_TRUE);
  return args[0];
}

/* ---- AgentCanvas ---- */

static StValue
canvas_new_group (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  g_autoptr (GArray) cards = ids_from_array (vm, args[1]);
  g_autofree char *title = st_string_dup (args[2]);

  if (!cards || cards->len == 0 || !title)
    return ST_NONE;

  gint64 group = loam_group_summon (world, g_array_index (cards, gint64, 0), title, FALSE);

  loam_group_take (world, group, cards, FALSE);
  return object_of (vm, group);
}

static StValue
canvas_put_in_group (StVm *vm, const StValue *args)
{
  g_autoptr (GArray) cards = ids_from_array (vm, args[1]);

  if (!cards || (args[2] != ST_NIL && id_of (vm, args[2]) == 0))
    return ST_NONE;
  loam_group_take (loam_world_from_vm (vm), id_of (vm, args[2]), cards, FALSE);
  return args[0];
}

static StValue
canvas_free_cards (StVm *vm, const StValue *args)
{
  st_reads_note_fleeting (vm);
  return array_from_ids (vm, loam_tidy_list_free_cards (loam_world_from_vm (vm)));
}

static char *
text_at (StValue array, gsize index)
{
  gboolean is_there = st_kind_of (array) == ST_KIND_ARRAY && index < st_object_n_elements (array);
  char *text = is_there ? st_string_dup (st_object_element (array, index)) : NULL;

  return text ? text : g_strdup ("");
}

/* The titles and descriptions are those of the free cards. */
static StValue
canvas_tidy (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  g_autoptr (LoamCensus) census = loam_census_new (loam_tidy_list_free_cards (world));

  for (guint i = 0; i < census->cards->len; i++) {
    g_ptr_array_add (census->titles, text_at (args[1], i));
    g_ptr_array_add (census->descriptions, text_at (args[2], i));
  }
  loam_tidy (world, census, NULL);
  return args[0];
}

static StValue
canvas_wires_of (StVm *vm, const StValue *args)
{
  static const char *const verbs[] = {
    [LOAM_WIRE_READS] = "reads",     [LOAM_WIRE_HOLDS] = "holds",
    [LOAM_WIRE_CALLS] = "calls",     [LOAM_WIRE_WATCHES] = "watches",
    [LOAM_WIRE_DRIVES] = "drives",   [LOAM_WIRE_REPLIES_TO] = "repliesTo",
    [LOAM_WIRE_UPDATES] = "updates",
  };
  g_autoptr (GArray) cards = ids_from_array (vm, st_array_new (vm, &args[1], 1));

  st_reads_note_fleeting (vm);
  if (!cards)
    return ST_NONE;

  g_autoptr (GArray) wires = loam_find_wires (loam_world_from_vm (vm), cards);
  g_autofree StValue *sentences = g_new (StValue, wires->len + 1);

  for (guint i = 0; i < wires->len; i++) {
    const LoamWire *wire = &g_array_index (wires, LoamWire, i);
    StValue words[] = { object_of (vm, wire->subject), st_symbol_new (vm, verbs[wire->kind], -1),
                        object_of (vm, wire->object) };

    sentences[i] = st_array_new (vm, words, G_N_ELEMENTS (words));
  }
  return st_array_new (vm, sentences, wires->len);
}

/* ---- New cards ---- */

static void
on_new_cards (GArray *arranged, GArray *unplaced, gpointer data)
{
  LoamArranger *arranger = data;
  LoamWorld *world = arranger->world;

  if (arranged->len > 0)
    loam_arrange (world, arranged, LOAM_LAYOUT_CHANGES);
  if (arranger->keep_tidy && unplaced->len > 0) {
    g_autoptr (LoamCensus) census = loam_census_take (world, loam_tidy_list_free_cards (world));

    loam_tidy (world, census, unplaced);
  }
}

void
loam_arranger_set_keep_tidy (LoamArranger *arranger, gboolean keep_tidy)
{
  arranger->keep_tidy = keep_tidy;
}

LoamArranger *
loam_arranger_new (LoamWorld *world)
{
  static const StPrimitive primitives[] = {
    { "card.grouping", 0, card_grouping },
    { "card.pin", 1, card_pin },
    { "group.cards", 0, group_cards },
    { "group.collapse", 1, group_collapse },
    { "canvas.newGroup", 2, canvas_new_group },
    { "canvas.putInGroup", 2, canvas_put_in_group },
    { "canvas.freeCards", 0, canvas_free_cards },
    { "canvas.tidy", 2, canvas_tidy },
    { "canvas.wiresOf", 1, canvas_wires_of },
    { NULL },
  };
  LoamArranger *arranger = g_new (LoamArranger, 1);

  *arranger = (LoamArranger){ .world = world, .hook = { on_new_cards, arranger } };
  st_vm_add_primitives (loam_world_get_vm (world), primitives);
  loam_world_set_new_cards_hook (world, &arranger->hook);
  return arranger;
}

void
loam_arranger_free (LoamArranger *arranger)
{
  loam_world_set_new_cards_hook (arranger->world, NULL);
  g_free (arranger);
}
