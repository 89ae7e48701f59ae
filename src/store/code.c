#include "store/code.h"

#include "store/binding.h"
#include "store/source.h"

#include <glib/gi18n.h>

char *
loam_code_method_key (const char *owner, const char *selector)
{
  return g_strconcat (owner, ">>", selector, NULL);
}

/* ---- Classes ---- */

typedef struct {
  char *name;
  StClassDefinition *definition; /* NULL to remove it. */
  GError *error;
} Pending;

static void
pending_free (gpointer data)
{
  Pending *pending = data;
  g_free (pending->name);
  g_clear_pointer (&pending->definition, loam_definition_free);
  g_clear_error (&pending->error);
  g_free (pending);
}

static void
add_pending (GPtrArray *all, const char *name, LoamSpan fields)
{
  Pending *pending = g_new0 (Pending, 1);
  pending->name = g_strdup (name);
  pending->definition = fields.data ? loam_definition_decode (name, fields) : NULL;
  g_ptr_array_add (all, pending);
}

static gboolean
apply (LoamStore *store, Pending *pending)
{
  StVm *vm = store->vm;
  StClass *klass = st_vm_find_class (vm, pending->name);
  g_clear_error (&pending->error);
  if (!pending->definition)
    return !klass || st_class_is_kernel (klass) || st_class_remove (vm, klass, &pending->error);

  if (!st_class_define (vm, pending->definition, ST_DEFINE_STORED, &pending->error))
    return FALSE;
  if (klass && st_class_is_kernel (klass))
    loam_store_add_problem (
        store,
        _ ("This Loam has a class named %s of its own. Your world goes on using "
           "its own %s."),
        pending->name, pending->name);
  return TRUE;
}

/* A superclass that the world defines must be loaded first, even if the kernel has a class of that
 * name. */
static gboolean
waits_for_superclass (GPtrArray *all, const Pending *pending)
{
  for (guint i = 0; pending->definition && i < all->len; i++)
    if (g_str_equal (((Pending *) all->pdata[i])->name, pending->definition->superclass))
      return TRUE;
  return FALSE;
}

static gboolean
apply_round (LoamStore *store, GPtrArray *all, gboolean in_order)
{
  guint before = all->len;
  for (guint i = 0; i < all->len;) {
    if (!(in_order && waits_for_superclass (all, all->pdata[i])) && apply (store, all->pdata[i]))
      g_ptr_array_remove_index (all, i);
    else
      i++;
  }
  return all->len < before;
}

/* Defines the classes in whatever order works. Those that fail stay in the array, with their
 * errors. */
static void
apply_all (LoamStore *store, GPtrArray *all)
{
  while (apply_round (store, all, TRUE) || apply_round (store, all, FALSE))
    continue;
}

/* ---- Methods ---- */

static gboolean
was_removed (LoamStore *store, const char *owner)
{
  g_autofree char *name = loam_instance_side_name (owner);
  return !loam_place_has_value (store->file, LOAM_CLASS_PLACE (name))
         && loam_db_get_int (store->db, "SELECT 1 FROM changes WHERE place = ? AND owner = ?",
                             DB_INT (LOAM_PLACE_CLASS), DB_TEXT (name));
}

static gboolean
hides_kernel_method (LoamStore *store, StClass *klass, const char *selector)
{
  StMethod *method =
      st_class_is_kernel (klass) ? st_class_lookup (store->vm, klass, selector) : NULL;
  return method && st_method_is_kernel (method);
}

static void
remove_method (LoamStore *store, StClass *klass, const char *selector)
{
  StMethod *method = st_class_method (store->vm, klass, selector);
  if (method && !st_method_is_kernel (method))
    st_class_remove_method (store->vm, klass, selector, NULL);
}

static void
load_method (LoamStore *store, const char *owner, const char *selector, LoamSpan value)
{
  g_autofree char *key = loam_code_method_key (owner, selector);
  g_autofree char *source = loam_method_dup_source (value);
  g_autofree char *protocol = loam_method_dup_protocol (value);
  g_autoptr (GError) error = NULL;
  StClass *klass = st_vm_find_class (store->vm, owner);
  g_hash_table_remove (store->broken, key);
  if (klass)
    remove_method (store, klass, selector);
  if (!source || (!klass && was_removed (store, owner)))
    return;

  gboolean hides = klass && hides_kernel_method (store, klass, selector);
  if (!klass || !st_class_compile (store->vm, klass, source, protocol, ST_DEFINE_STORED, &error)) {
    loam_store_add_problem (store, _ ("%s no longer compiles (%s). Its source is kept:\n%s"), key,
                            error ? error->message : _ ("its class is missing"), source);
    g_hash_table_add (store->broken, g_steal_pointer (&key));
  } else if (hides) {
    loam_store_add_problem (
        store, _ ("This Loam has a method %s of its own. Your world goes on using its own."), key);
  }
}

/* Of one class, on both sides, or with a NULL name of all. */
static void
load_methods (LoamStore *store, const char *class_name)
{
  sqlite3_stmt *rows = loam_db_query (store->db,
                                      "SELECT owner, name, value FROM definitions WHERE place = ?1"
                                      " AND (?2 IS NULL OR owner IN (?2, ?2 || ' class'))",
                                      DB_INT (LOAM_PLACE_METHOD), DB_TEXT (class_name));
  while (loam_db_next (store->db, rows))
    load_method (store, loam_db_text (rows, 0), loam_db_text (rows, 1), loam_db_span (rows, 2));
}

/* ---- Everything, or what an undo touched ---- */

void
loam_code_load_all (LoamStore *store)
{
  g_autoptr (GPtrArray) classes = g_ptr_array_new_with_free_func (pending_free);
  sqlite3_stmt *rows = loam_db_query (
      store->db, "SELECT owner, value FROM definitions WHERE place = ? ORDER BY rowid",
      DB_INT (LOAM_PLACE_CLASS));
  while (loam_db_next (store->db, rows))
    add_pending (classes, loam_db_text (rows, 0), loam_db_span (rows, 1));

  apply_all (store, classes);
  for (guint i = 0; i < classes->len; i++) {
    const Pending *pending = classes->pdata[i];
    loam_store_add_problem (
        store,
        _ ("The class %s no longer loads (%s). Its source and its instances are "
           "kept."),
        pending->name, pending->error->message);
    g_hash_table_add (store->broken, g_strdup (pending->name));
  }
  loam_bind_shapes (store);
  load_methods (store, NULL);
}

static void
load_classes_at (LoamStore *store, GPtrArray *places, GPtrArray *revived)
{
  g_autoptr (GPtrArray) classes = g_ptr_array_new_with_free_func (pending_free);
  for (guint i = 0; i < places->len; i++) {
    const LoamPlace *place = places->pdata[i];
    if (place->kind != LOAM_PLACE_CLASS && place->kind != LOAM_PLACE_VARIABLE)
      continue;
    g_autoptr (GBytes) value = loam_place_read (store->file, place);
    StClass *klass = st_vm_find_class (store->vm, place->owner);
    if (place->kind == LOAM_PLACE_CLASS) {
      add_pending (classes, place->owner, loam_span_of_bytes (value));
      if (!klass || st_class_is_kernel (klass))
        g_ptr_array_add (revived, (gpointer) place->owner);
    } else if (!value && (klass || !*place->owner)) {
      st_variable_set (store->vm, klass, place->name, klass ? ST_NIL : ST_NONE);
    }
  }
  if (!loam_db_ok (store->db))
    return;

  apply_all (store, classes);
  if (classes->len > 0)
    loam_db_fail (
        store->db, LOAM_STORE_ERROR_CONFLICT, _ ("The class %s cannot be put back as it was: %s"),
        ((Pending *) classes->pdata[0])->name, ((Pending *) classes->pdata[0])->error->message);
}

void
loam_code_load_places (LoamStore *store, GPtrArray *places)
{
  g_autoptr (GPtrArray) revived = g_ptr_array_new ();
  load_classes_at (store, places, revived);
  if (!loam_db_ok (store->db))
    return;

  loam_bind_shapes (store);
  for (guint i = 0; i < revived->len; i++)
    load_methods (store, revived->pdata[i]);
  for (guint i = 0; i < places->len; i++) {
    const LoamPlace *place = places->pdata[i];
    if (place->kind != LOAM_PLACE_METHOD)
      continue;
    g_autofree char *class_name = loam_instance_side_name (place->owner);
    g_autoptr (GBytes) value = loam_place_read (store->file, place);
    if (!g_ptr_array_find_with_equal_func (revived, class_name, g_str_equal, NULL))
      load_method (store, place->owner, place->name, loam_span_of_bytes (value));
  }
}

void
loam_code_load_variables (LoamStore *store, LoamReader *reader)
{
  sqlite3_stmt *rows = loam_db_query (
      store->db, "SELECT owner, name, value FROM definitions WHERE place = ? ORDER BY rowid",
      DB_INT (LOAM_PLACE_VARIABLE));
  while (loam_db_next (store->db, rows)) {
    const char *owner = loam_db_text (rows, 0), *name = loam_db_text (rows, 1);
    StClass *klass = *owner ? st_vm_find_class (store->vm, owner) : NULL;
    if (*owner && (!klass || st_class_is_kernel (klass)))
      continue;
    StValue value = loam_reader_decode (reader, loam_db_span (rows, 2));
    if (!st_variable_set (store->vm, klass, name, value) && !klass)
      loam_store_add_problem (
          store, _ ("The global %s is hidden by a class of that name. Its value is kept."), name);
  }
}
