#include "world/blanks.h"

#include "base/json.h"
#include "loam-ids.h"
#include "loam-listing.h"
#include "st-json.h"
#include "world/trust-private.h"
#include "world/walk.h"

#include <glib/gi18n.h>

/* Room for the trust prompt that the window adds to an untrusted card. */
#define MIN_WIDTH 320

struct Blanks {
  LoamWorld *world;
  StVm *vm;
  GArray *cards;
  guint n_followed;    /* How many of those have had their links added. */
  GHashTable *numbers; /* A card's id -> its place among them from 1: its id as card and object. */
  GPtrArray *classes;  /* Interned names. */
  GHashTable *named;   /* The classes and globals already handled, by interned name. */
  GPtrArray *sides;    /* StClass: the world's, whose variables have been followed. */
  GArray *facts;       /* Of gint64: those that will be asked for. */
  GPtrArray *left;     /* The names of the globals that are not exported. */

  guint n_others; /* How many objects there are besides the cards'. */
  GArray *fresh;  /* Of gint64: the objects of globals that need #initialize. */
  /* JSON arrays, still without their closing bracket. */
  GString *objects;
  GString *variables;
};

/* A card's object has an odd id and any other an even one, so that each can be numbered as it is
 * met. */
static gint64
object_id_of_card (guint number)
{
  return 2 * (gint64) number - 1;
}

static gint64
object_id_of_other (guint number)
{
  return 2 * (gint64) number;
}

static void
add_class (Blanks *self, const StClass *klass)
{
  if (!st_class_is_kernel (klass) && !g_ptr_array_find (self->classes, st_class_name (klass), NULL))
    g_ptr_array_add (self->classes, (gpointer) st_class_name (klass));
}

static guint
number_of (Blanks *self, gint64 card)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, GSIZE_TO_POINTER (card)));
}

static guint
add_card (Blanks *self, gint64 card)
{
  if (number_of (self, card) == 0) {
    g_array_append_val (self->cards, card);
    g_hash_table_insert (self->numbers, GSIZE_TO_POINTER (card),
                         GUINT_TO_POINTER (self->cards->len));
  }
  return number_of (self, card);
}

/* ---- Links ---- */

/* Others, such as a SortedCollection, keep more than their elements. */
static const char *
kind_of_collection (Blanks *self, StValue value)
{
  static const char *const kinds[][2] = {
    { "Array", "array" },     { "OrderedCollection", "list" }, { "Set", "set" },
    { "IdentitySet", "set" }, { "Dictionary", "map" },         { "OrderedDictionary", "map" },
  };
  const StClass *klass = st_class_of (self->vm, value);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (st_class_is_kernel (klass) && g_str_equal (st_class_name (klass), kinds[i][0]))
      return kinds[i][1];
  return NULL;
}

/* The elements are the ids of objects, and may be NULL for none. Answers the collection's id. */
static gint64
add_collection (Blanks *self, StValue like, const GArray *elements)
{
  gint64 id = object_id_of_other (++self->n_others);

  loam_json_append (self->objects, "%,\n{'class':%s,'id':%i,'kind':%s,%s:[",
                    st_class_name (st_class_of (self->vm, like)), id,
                    kind_of_collection (self, like),
                    st_kind_of (like) == ST_KIND_MAP ? "entries" : "elements");
  for (guint i = 0; elements && i < elements->len; i++)
    loam_json_append (self->objects, "%,{'ref':%i}", g_array_index (elements, gint64, i));
  loam_json_append (self->objects, "]}");
  return id;
}

static gint64
link_to_card (Blanks *self, StValue value)
{
  return object_id_of_card (add_card (self, loam_world_find_card (self->world, value)));
}

/* A list of notes, facts or files is something that the user gathered, and so is data. */
static gboolean
is_card_with_code (Blanks *self, StValue value)
{
  return loam_world_find_card (self->world, value) != 0
         && !st_class_is_kernel (st_class_of (self->vm, value));
}

/* Answers the id of the blank for a card, or for a list of nothing but cards; else 0. */
static gint64
add_link (Blanks *self, StValue value)
{
  if (loam_world_find_card (self->world, value) != 0)
    return link_to_card (self, value);
  if (!kind_of_collection (self, value) || st_kind_of (value) == ST_KIND_MAP)
    return 0;

  g_autoptr (GArray) elements = walk_list_elements (value);
  g_autoptr (GArray) links = loam_ids_new ();

  for (guint i = 0; i < elements->len; i++)
    if (!is_card_with_code (self, g_array_index (elements, StValue, i)))
      return 0;
  for (guint i = 0; i < elements->len; i++) {
    gint64 link = link_to_card (self, g_array_index (elements, StValue, i));

    g_array_append_val (links, link);
  }
  return links->len > 0 ? add_collection (self, value, links) : 0;
}

/* Adds an object that has only the original's links and, if it is a fact, its key. */
static void
add_object (Blanks *self, StValue original, gint64 id, const char *key)
{
  const StClass *klass = st_class_of (self->vm, original);
  g_autoptr (GString) slots = g_string_new ("{");
  const StClass *kernel = klass;

  add_class (self, klass);
  while (!st_class_is_kernel (kernel))
    kernel = st_class_superclass (kernel);
  /* The kernel's own slots are data, such as the note that another one replies to. */
  for (guint i = st_class_n_slots (kernel); i < st_class_n_slots (klass); i++) {
    gint64 link = add_link (self, st_object_slot (self->vm, original, i));

    if (link != 0)
      loam_json_append (slots, "%,%s:{'ref':%i}", st_class_slot_names (klass)[i], link);
  }
  if (key)
    loam_json_append (slots, "%,'key':{'symbol':%s}", key);
  loam_json_append (self->objects, "%,\n{'class':%s,'id':%i,'slots':%r}}", st_class_name (klass),
                    id, slots->str);
}

static void
follow_cards (Blanks *self)
{
  LoamCardInfo card;

  while (self->n_followed < self->cards->len) {
    loam_world_get_card (self->world, g_array_index (self->cards, gint64, self->n_followed), &card);

    g_autofree char *key = loam_fact_key (self->world, card.id);
    gint64 watched = loam_world_get_plan (self->world, card.object).watched;

    add_object (self, card.object, object_id_of_card (++self->n_followed), key);
    if (key)
      loam_ids_add (self->facts, card.id);
    if (loam_world_get_card (self->world, watched, NULL))
      add_card (self, watched);
  }
}

/* ---- What code names ---- */

/* The value is the id of an object. With 0, the variable is left out. */
static void
add_variable (Blanks *self, const StClass *owner, const char *name, gint64 value)
{
  if (value == 0)
    return;
  loam_json_append (self->variables, "%,\n{");
  if (owner)
    loam_json_append (self->variables, "'class':%s,", st_class_name (owner));
  loam_json_append (self->variables, "'name':%s,'value':{'ref':%i}}", name, value);
}

/* No #initialize is known to set a global, so it arrives as a new object of the same class.
 * Answers that object's id, or 0 if there can be none. */
static gint64
add_blank_global (Blanks *self, StValue value)
{
  gint64 id = add_link (self, value);

  if (id != 0)
    return id;
  if (kind_of_collection (self, value))
    return add_collection (self, value, NULL);
  if (st_kind_of (value) != ST_KIND_OBJECT || st_class_is_kernel (st_class_of (self->vm, value)))
    return 0;
  id = object_id_of_other (++self->n_others);
  add_object (self, value, id, NULL);
  g_array_append_val (self->fresh, id);
  return id;
}

static void
follow_global (Blanks *self, const char *name)
{
  gint64 blank = add_blank_global (self, st_variable_get (self->vm, NULL, name));

  if (blank == 0)
    g_ptr_array_add (self->left, (gpointer) name);
  add_variable (self, NULL, name, blank);
}

static void
follow_variables (Blanks *self, StClass *klass)
{
  g_autoptr (GArray) variables = g_array_new (FALSE, FALSE, sizeof (StMember));

  walk_add_variables (variables, klass);
  for (guint i = 0; i < variables->len; i++) {
    const StMember *each = &g_array_index (variables, StMember, i);
    StValue value = st_variable_get (self->vm, each->klass, each->name);

    if (value != ST_NONE)
      add_variable (self, each->klass, each->name, add_link (self, value));
  }
}

static void
follow_class (Blanks *self, StClass *klass)
{
  if (!klass || st_class_is_kernel (klass) || g_ptr_array_find (self->sides, klass, NULL))
    return;
  follow_class (self, st_class_superclass (klass));
  g_ptr_array_add (self->sides, klass);
  add_class (self, klass);
  follow_variables (self, klass);
}

/* Code that looks cards up by class needs at least one blank card of that class. */
static void
follow_listed (Blanks *self, const StClass *klass)
{
  g_autoptr (GArray) ids = loam_world_list_cards_of (self->world, klass);

  for (guint i = 0; i < ids->len; i++)
    if (number_of (self, g_array_index (ids, gint64, i)) != 0)
      return;
  if (ids->len > 0)
    add_card (self, g_array_index (ids, gint64, 0));
}

static void
follow_name (Blanks *self, const LoamMentions *mentions, const char *name)
{
  StClass *klass = st_vm_find_class (self->vm, name);

  follow_class (self, klass);
  if (klass && !st_class_is_kernel (klass) && g_hash_table_contains (mentions->listed, name))
    follow_listed (self, klass);
}

gboolean
blanks_follow_code (Blanks *self, const LoamMentions *mentions, GArray *facts)
{
  g_autoptr (GList) names =
      g_list_sort (g_hash_table_get_keys (mentions->names), (GCompareFunc) strcmp);
  g_autoptr (GPtrArray) globals = st_vm_list_globals (self->vm);
  guint n_classes = self->classes->len;

  for (guint i = 0; i < facts->len; i++)
    loam_ids_add (self->facts, g_array_index (facts, gint64, i));
  for (const GList *name = names; name; name = name->next)
    follow_name (self, mentions, name->data);
  for (guint i = 0; i < globals->len; i++) {
    const char *name = g_intern_string (globals->pdata[i]);
    g_autofree char *folded = loam_fold_key (name);

    if ((g_hash_table_contains (mentions->names, name)
         || (g_hash_table_contains (mentions->names, "Smalltalk")
             && g_hash_table_contains (mentions->literals, folded)))
        && g_hash_table_add (self->named, (gpointer) name))
      follow_global (self, name);
  }
  for (guint i = 0; i < self->classes->len; i++)
    follow_class (self, st_vm_find_class (self->vm, self->classes->pdata[i]));
  follow_cards (self);
  return self->classes->len > n_classes;
}

/* ---- Writing ---- */

/* Ends a record that was begun with its fields. */
static void
end_record (GString *records, const char *kind, guint card, const char *part)
{
  g_autofree char *key = g_strdup_printf ("%u%s%s", card, *part != '\0' ? "/" : "", part);

  loam_json_append (records, "},'key':%s,'kind':%s}", key, kind);
}

/* The template's %f would not do, since a whole number would be read back as an integer. */
static void
add_float_field (GString *records, const char *name, double number)
{
  loam_json_append (records, "%,%s:", name);
  st_json_append_float (records, number);
}

static void
add_plan (Blanks *self, GString *records, const Card *card)
{
  loam_json_append (records, "%,\n{'fields':{'card':%i,'rule':{'text':%s}",
                    (gint64) number_of (self, card->plan.watched), card->plan.rule);
  end_record (records, LOAM_RECORD_PLAN, number_of (self, card->id), "plan");
}

/* Lays the cards out in a row, since the cards between them are not exported. */
static void
add_card_records (Blanks *self, GString *records)
{
  double x = 0;

  for (guint i = 0; i < self->cards->len; i++) {
    const Card *card = canvas_lookup (self->world->canvas, g_array_index (self->cards, gint64, i));
    gint64 group = number_of (self, card->grouping.group);

    loam_json_append (records, "%,\n{'fields':{'object':{'ref':%i}", object_id_of_card (i + 1));
    add_float_field (records, "x", x);
    add_float_field (records, "y", 0);
    if (card->width > 0 && !card->is_group)
      add_float_field (records, "width", card->width);
    if (card->height > 0 && !card->is_group)
      add_float_field (records, "height", card->height);
    if (group != 0)
      loam_json_append (records, ",'group':%i", group);
    end_record (records, LOAM_RECORD_CARD, i + 1, "");
    if (card->plan.rule[0] != '\0')
      add_plan (self, records, card);
    if (!card->is_group)
      x += MAX (card_frame (card).width, MIN_WIDTH) + CARD_GAP;
  }
}

static const char *
kind_of_fact (Blanks *self, gint64 fact)
{
  static const char *const kinds[][2] = {
    { "Number", "number" },
    { "Boolean", "boolean" },
    { "Date", "date" },
    { "String", "text" },
    { "SequenceableCollection", "list" },
    { "Set", "list" },
  };
  StValue body = loam_world_get_slot (self->world, fact, "body");

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (st_is_kind_of (self->vm, body, st_vm_find_kernel_class (self->vm, kinds[i][0])))
      return kinds[i][1];
  return "text";
}

static void
add_needs (Blanks *self, GString *records, guint owner)
{
  for (guint i = 0; i < self->facts->len; i++) {
    gint64 fact = g_array_index (self->facts, gint64, i);
    g_autofree char *part = g_strdup_printf ("%u", i + 1);
    g_autofree char *key = loam_fact_key (self->world, fact);

    loam_json_append (records, "%,\n{'fields':{'key':{'text':%s},'kind':{'text':%s}", key,
                      kind_of_fact (self, fact));
    end_record (records, LOAM_RECORD_NEED, owner, part);
  }
}

/* Classes first, and a card after those that it links to. Answers the first card with code. */
static guint
add_fresh (Blanks *self, GString *records, GString *objects)
{
  gint64 id = object_id_of_other (self->n_others + 1);
  guint owner = 1;

  loam_json_append (objects, "%,\n{'class':'Array','id':%i,'kind':'array','elements':[", id);
  for (guint i = 0; i < self->sides->len; i++)
    if (st_class_method (self->vm, st_class_class_side (self->sides->pdata[i]), "initialize"))
      loam_json_append (objects, "%,{'class':%s}", st_class_name (self->sides->pdata[i]));
  for (guint i = 0; i < self->fresh->len; i++)
    loam_json_append (objects, "%,{'ref':%i}", g_array_index (self->fresh, gint64, i));
  for (guint number = self->cards->len; number > 0; number--) {
    gint64 card = g_array_index (self->cards, gint64, number - 1);

    if (!st_class_is_kernel (loam_card_class (self->world, card))) {
      loam_json_append (objects, "%,{'ref':%i}", object_id_of_card (number));
      owner = number;
    }
  }
  loam_json_append (objects, "]}");
  loam_json_append (records, "%,\n{'fields':{%s:{'ref':%i}", FRESH_OBJECTS, id);
  end_record (records, LOAM_RECORD_FRESH, owner, "fresh");
  return owner;
}

void
blanks_write (Blanks *self, GTree *files)
{
  GString *manifest = g_string_new (NULL);
  GString *objects = g_string_new (self->objects->str);

  loam_json_append (manifest, "{'files':[");
  for (GTreeNode *node = g_tree_node_first (files); node; node = g_tree_node_next (node))
    if (g_str_has_suffix (g_tree_node_key (node), ".st"))
      loam_json_append (manifest, "%,\n%s", (const char *) g_tree_node_key (node));
  loam_json_append (manifest, "],\n'loamExport':%i,\n'records':[", (gint64) LOAM_EXPORT_FORMAT);
  add_card_records (self, manifest);
  add_needs (self, manifest, add_fresh (self, manifest, objects));
  loam_json_append (manifest, "],\n'variables':%r]}\n", self->variables->str);
  loam_json_append (objects, "]\n");

  g_tree_insert (files, g_strdup (LOAM_WORLD_JSON), manifest);
  g_tree_insert (files, g_strdup (LOAM_OBJECTS_JSON), objects);
}

/* ---- Life ---- */

Blanks *
blanks_new (LoamWorld *world, GArray *cards)
{
  Blanks *self = g_new (Blanks, 1);

  *self = (Blanks){
    .world = world,
    .vm = world->vm,
    .cards = loam_ids_new (),
    .numbers = g_hash_table_new (NULL, NULL),
    .classes = g_ptr_array_new_null_terminated (8, NULL, TRUE),
    .named = g_hash_table_new (NULL, NULL),
    .sides = g_ptr_array_new (),
    .facts = loam_ids_new (),
    .left = g_ptr_array_new (),
    .fresh = loam_ids_new (),
    .objects = g_string_new ("["),
    .variables = g_string_new ("["),
  };
  for (guint i = 0; i < cards->len; i++)
    add_card (self, g_array_index (cards, gint64, i));
  follow_cards (self);
  return self;
}

void
blanks_free (Blanks *self)
{
  g_array_unref (self->cards);
  g_hash_table_unref (self->numbers);
  g_ptr_array_unref (self->classes);
  g_hash_table_unref (self->named);
  g_ptr_array_unref (self->sides);
  g_array_unref (self->facts);
  g_ptr_array_unref (self->left);
  g_array_unref (self->fresh);
  g_string_free (self->objects, TRUE);
  g_string_free (self->variables, TRUE);
  g_free (self);
}

GArray *
blanks_get_cards (Blanks *self)
{
  return self->cards;
}

const char *const *
blanks_get_classes (Blanks *self)
{
  return (const char *const *) self->classes->pdata;
}

void
blanks_list (Blanks *self, GPtrArray *listing)
{
  for (guint i = 0; i < self->facts->len; i++) {
    g_autofree char *key = loam_fact_key (self->world, g_array_index (self->facts, gint64, i));

    loam_listing_add (listing, _ ("Facts that the recipient is asked for"), key);
  }
  for (guint i = 0; i < self->left->len; i++)
    loam_listing_add (listing, _ ("Variables that the code uses, but that stay here"),
                      self->left->pdata[i]);
}
