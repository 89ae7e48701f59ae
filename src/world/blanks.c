#include "world/blanks.h"

#include "loam-ids.h"
#include "loam-listing.h"
#include "world/trust-private.h"
#include "world/walk.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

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

  JsonArray *objects; /* All but the cards'. */
  JsonArray *variables;
  JsonArray *card_objects;
  JsonArray *fresh; /* References to the objects of globals that need #initialize. */
};

/* A card's object has an odd id and any other an even one, so that each can be numbered as it is
 * met. */
static gint64
object_id_of_card (guint number)
{
  return 2 * (gint64) number - 1;
}

static JsonNode *
new_tagged (const char *tag, JsonNode *value)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_member (object, tag, value);
  return json_node_init_object (json_node_alloc (), object);
}

static JsonNode *
new_text (const char *tag, const char *text)
{
  return new_tagged (tag, json_node_init_string (json_node_alloc (), text));
}

static JsonNode *
new_reference (gint64 id)
{
  return new_tagged ("ref", json_node_init_int (json_node_alloc (), id));
}

static void
add_class (Blanks *self, const StClass *klass)
{
  if (!st_class_is_kernel (klass) && !g_ptr_array_find (self->classes, st_class_name (klass), NULL))
    g_ptr_array_add (self->classes, (gpointer) st_class_name (klass));
}

static JsonObject *
add_object (Blanks *self, JsonArray *list, const StClass *klass, gint64 id)
{
  JsonObject *object = json_object_new ();

  add_class (self, klass);
  json_object_set_string_member (object, "class", st_class_name (klass));
  json_object_set_int_member (object, "id", id);
  json_array_add_object_element (list, object);
  return object;
}

static gint64
next_other_id (Blanks *self)
{
  return 2 * ((gint64) json_array_get_length (self->objects) + 1);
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

/* Takes the elements. */
static JsonNode *
add_collection (Blanks *self, StValue like, JsonArray *elements)
{
  gint64 id = next_other_id (self);
  JsonObject *object = add_object (self, self->objects, st_class_of (self->vm, like), id);

  json_object_set_string_member (object, "kind", kind_of_collection (self, like));
  json_object_set_array_member (object, st_kind_of (like) == ST_KIND_MAP ? "entries" : "elements",
                                elements);
  return new_reference (id);
}

static JsonNode *
link_to_card (Blanks *self, StValue value)
{
  return new_reference (
      object_id_of_card (add_card (self, loam_world_find_card (self->world, value))));
}

/* A list of notes, facts or files is something that the user gathered, and so is data. */
static gboolean
is_card_with_code (Blanks *self, StValue value)
{
  return loam_world_find_card (self->world, value) != 0
         && !st_class_is_kernel (st_class_of (self->vm, value));
}

/* For a card, or a list of nothing but cards; else NULL. */
static JsonNode *
new_link (Blanks *self, StValue value)
{
  if (loam_world_find_card (self->world, value) != 0)
    return link_to_card (self, value);
  if (!kind_of_collection (self, value) || st_kind_of (value) == ST_KIND_MAP)
    return NULL;

  g_autoptr (GArray) elements = walk_list_elements (value);

  for (guint i = 0; i < elements->len; i++)
    if (!is_card_with_code (self, g_array_index (elements, StValue, i)))
      return NULL;
  if (elements->len == 0)
    return NULL;

  JsonArray *links = json_array_new ();

  for (guint i = 0; i < elements->len; i++)
    json_array_add_element (links, link_to_card (self, g_array_index (elements, StValue, i)));
  return add_collection (self, value, links);
}

static void
set_links (Blanks *self, JsonObject *object, StValue original)
{
  const StClass *klass = st_class_of (self->vm, original);
  JsonObject *slots = json_object_new ();
  const StClass *kernel = klass;

  while (!st_class_is_kernel (kernel))
    kernel = st_class_superclass (kernel);
  /* The kernel's own slots are data, such as the note that another one replies to. */
  for (guint i = st_class_n_slots (kernel); i < st_class_n_slots (klass); i++) {
    JsonNode *link = new_link (self, st_object_slot (self->vm, original, i));

    if (link)
      json_object_set_member (slots, st_class_slot_names (klass)[i], link);
  }
  json_object_set_object_member (object, "slots", slots);
}

static void
follow_cards (Blanks *self)
{
  LoamCardInfo card;

  while (self->n_followed < self->cards->len) {
    loam_world_get_card (self->world, g_array_index (self->cards, gint64, self->n_followed), &card);

    JsonObject *object = add_object (self, self->card_objects, st_class_of (self->vm, card.object),
                                     object_id_of_card (++self->n_followed));
    g_autofree char *key = loam_fact_key (self->world, card.id);
    gint64 watched = loam_world_get_plan (self->world, card.object).watched;

    set_links (self, object, card.object);
    if (key) {
      json_object_set_member (json_object_get_object_member (object, "slots"), "key",
                              new_text ("symbol", key));
      loam_ids_add (self->facts, card.id);
    }
    if (loam_world_get_card (self->world, watched, NULL))
      add_card (self, watched);
  }
}

/* ---- What code names ---- */

/* Takes the value, which may be NULL for none. */
static void
add_variable (Blanks *self, const StClass *owner, const char *name, JsonNode *value)
{
  if (!value)
    return;

  JsonObject *variable = json_object_new ();

  if (owner)
    json_object_set_string_member (variable, "class", st_class_name (owner));
  json_object_set_string_member (variable, "name", name);
  json_object_set_member (variable, "value", value);
  json_array_add_object_element (self->variables, variable);
}

/* No #initialize is known to set a global, so it arrives as a new object of the same class. */
static JsonNode *
new_blank_global (Blanks *self, StValue value)
{
  const StClass *klass = st_class_of (self->vm, value);
  JsonNode *link = new_link (self, value);

  if (link)
    return link;
  if (kind_of_collection (self, value))
    return add_collection (self, value, json_array_new ());
  if (st_kind_of (value) != ST_KIND_OBJECT || st_class_is_kernel (klass))
    return NULL;

  gint64 id = next_other_id (self);

  set_links (self, add_object (self, self->objects, klass, id), value);
  json_array_add_element (self->fresh, new_reference (id));
  return new_reference (id);
}

static void
follow_global (Blanks *self, const char *name)
{
  JsonNode *blank = new_blank_global (self, st_variable_get (self->vm, NULL, name));

  if (!blank)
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
      add_variable (self, each->klass, each->name, new_link (self, value));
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

static JsonObject *
add_record (JsonArray *records, const char *kind, guint card, const char *part)
{
  g_autofree char *key = g_strdup_printf ("%u%s%s", card, *part != '\0' ? "/" : "", part);
  JsonObject *record = json_object_new ();
  JsonObject *fields = json_object_new ();

  json_object_set_object_member (record, "fields", fields);
  json_object_set_string_member (record, "key", key);
  json_object_set_string_member (record, "kind", kind);
  json_array_add_object_element (records, record);
  return fields;
}

static void
add_plan (Blanks *self, JsonArray *records, const Card *card)
{
  JsonObject *fields = add_record (records, LOAM_RECORD_PLAN, number_of (self, card->id), "plan");

  json_object_set_int_member (fields, "card", number_of (self, card->plan.watched));
  json_object_set_member (fields, "rule", new_text ("text", card->plan.rule));
}

/* Lays the cards out in a row, since the cards between them are not exported. */
static void
add_card_records (Blanks *self, JsonArray *records)
{
  double x = 0;

  for (guint i = 0; i < self->cards->len; i++) {
    const Card *card = canvas_lookup (self->world->canvas, g_array_index (self->cards, gint64, i));
    JsonObject *fields = add_record (records, LOAM_RECORD_CARD, i + 1, "");

    json_object_set_member (fields, "object", new_reference (object_id_of_card (i + 1)));
    json_object_set_double_member (fields, "x", x);
    json_object_set_double_member (fields, "y", 0);
    if (card->width > 0 && !card->is_group) {
      json_object_set_double_member (fields, "width", card->width);
      json_object_set_double_member (fields, "height", card->height);
    }
    if (number_of (self, card->grouping.group) != 0)
      json_object_set_int_member (fields, "group", number_of (self, card->grouping.group));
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
  LoamCardInfo card;

  loam_world_get_card (self->world, fact, &card);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (st_is_kind_of (self->vm, st_object_slot_named (self->vm, card.object, "body"),
                       st_vm_find_kernel_class (self->vm, kinds[i][0])))
      return kinds[i][1];
  return "text";
}

static void
add_needs (Blanks *self, JsonArray *records, guint owner)
{
  for (guint i = 0; i < self->facts->len; i++) {
    gint64 fact = g_array_index (self->facts, gint64, i);
    g_autofree char *part = g_strdup_printf ("%u", i + 1);
    g_autofree char *key = loam_fact_key (self->world, fact);
    JsonObject *fields = add_record (records, LOAM_RECORD_NEED, owner, part);

    json_object_set_member (fields, "key", new_text ("text", key));
    json_object_set_member (fields, "kind", new_text ("text", kind_of_fact (self, fact)));
  }
}

/* Classes first, and a card after those that it links to. Answers the first card with code. */
static guint
add_fresh (Blanks *self, JsonArray *records, JsonArray *objects)
{
  JsonArray *list = json_array_new ();
  gint64 id = next_other_id (self);
  JsonObject *array = add_object (self, objects, st_vm_find_kernel_class (self->vm, "Array"), id);
  guint owner = 1;
  LoamCardInfo card;

  for (guint i = 0; i < self->sides->len; i++)
    if (st_class_method (self->vm, st_class_class_side (self->sides->pdata[i]), "initialize"))
      json_array_add_element (list, new_text ("class", st_class_name (self->sides->pdata[i])));
  for (guint i = 0; i < json_array_get_length (self->fresh); i++)
    json_array_add_element (list, json_array_dup_element (self->fresh, i));
  for (guint number = self->cards->len; number > 0; number--) {
    loam_world_get_card (self->world, g_array_index (self->cards, gint64, number - 1), &card);
    if (is_card_with_code (self, card.object)) {
      json_array_add_element (list, new_reference (object_id_of_card (number)));
      owner = number;
    }
  }
  json_object_set_string_member (array, "kind", "array");
  json_object_set_array_member (array, "elements", list);
  json_object_set_member (add_record (records, LOAM_RECORD_FRESH, owner, "fresh"), FRESH_OBJECTS,
                          new_reference (id));
  return owner;
}

static void
add_file (GTree *files, const char *name, JsonNode *taken)
{
  g_autoptr (JsonNode) root = taken;
  g_autofree char *text = json_to_string (root, TRUE);

  g_tree_insert (files, g_strdup (name), g_string_append_c (g_string_new (text), '\n'));
}

static void
copy_element (JsonArray *from, guint index, JsonNode *element, gpointer to)
{
  json_array_add_element (to, json_node_copy (element));
}

void
blanks_write (Blanks *self, GTree *files)
{
  g_autoptr (JsonObject) manifest = json_object_new ();
  g_autoptr (JsonArray) objects = json_array_new ();
  JsonArray *paths = json_array_new ();
  JsonArray *records = json_array_new ();

  for (GTreeNode *node = g_tree_node_first (files); node; node = g_tree_node_next (node))
    if (g_str_has_suffix (g_tree_node_key (node), ".st"))
      json_array_add_string_element (paths, g_tree_node_key (node));
  json_array_foreach_element (self->card_objects, copy_element, objects);
  json_array_foreach_element (self->objects, copy_element, objects);
  add_card_records (self, records);
  add_needs (self, records, add_fresh (self, records, objects));

  json_object_set_array_member (manifest, "files", paths);
  json_object_set_int_member (manifest, "loamExport", LOAM_EXPORT_FORMAT);
  json_object_set_array_member (manifest, "records", records);
  json_object_set_array_member (manifest, "variables", json_array_ref (self->variables));
  add_file (files, LOAM_WORLD_JSON, json_node_init_object (json_node_alloc (), manifest));
  add_file (files, LOAM_OBJECTS_JSON, json_node_init_array (json_node_alloc (), objects));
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
    .objects = json_array_new (),
    .variables = json_array_new (),
    .card_objects = json_array_new (),
    .fresh = json_array_new (),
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
  json_array_unref (self->objects);
  json_array_unref (self->variables);
  json_array_unref (self->card_objects);
  json_array_unref (self->fresh);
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
