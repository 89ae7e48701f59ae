/* Finding objects by id. Ids are handed out in order, so they are kept in small pages: each id
 * costs little more than a pointer, and a page is freed when its last object dies. */
#include "vm/vm.h"

#define PAGE_SIZE 64

typedef struct {
  guint n_used;
  StObject *objects[PAGE_SIZE];
} Page;

static gpointer
page_key (guint64 id)
{
  return GSIZE_TO_POINTER (id / PAGE_SIZE);
}

static void
put (StVm *vm, guint64 id, StObject *object)
{
  Page *page = g_hash_table_lookup (vm->id_pages, page_key (id));

  if (!page) {
    page = g_new0 (Page, 1);
    g_hash_table_insert (vm->id_pages, page_key (id), page);
  }
  page->n_used -= page->objects[id % PAGE_SIZE] != NULL;
  page->n_used += object != NULL;
  page->objects[id % PAGE_SIZE] = object;
  if (page->n_used == 0)
    g_hash_table_remove (vm->id_pages, page_key (id));
}

StValue
st_vm_object_with_id (StVm *vm, guint64 id)
{
  const Page *page = g_hash_table_lookup (vm->id_pages, page_key (id));
  return page ? (StValue) page->objects[id % PAGE_SIZE] : ST_NONE;
}

guint64
st_object_id (StValue object)
{
  return st_is_object (object) ? st_object (object)->identity >> ST_HASH_BITS : 0;
}

void
st_object_set_id (StVm *vm, StValue object, guint64 id)
{
  StObject *header = st_object (object);

  if (st_object_id (object) != 0) {
    /* Whoever has read it under its old id would not hear of later writes. */
    st_reads_note_write (vm, object);
    put (vm, st_object_id (object), NULL);
  }
  header->identity = id << ST_HASH_BITS | st_object_peek_identity_hash (object);
  header->flags &= (guint8) ~ST_FLAG_WATCHED;
  if (id == 0)
    return;

  header->flags |= ST_FLAG_WATCHED;
  put (vm, id, header);
  if (st_heap_is_young (&vm->heap, object))
    g_array_append_val (vm->young_ids, id);
}

GArray *
st_vm_list_ids (StVm *vm)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint64));
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, vm->id_pages);
  while (g_hash_table_iter_next (&iter, NULL, &value)) {
    const Page *page = value;
    for (guint i = 0; i < PAGE_SIZE; i++) {
      guint64 id = page->objects[i] ? st_object_id ((StValue) page->objects[i]) : 0;
      if (id != 0)
        g_array_append_val (ids, id);
    }
  }
  return ids;
}

void
st_ids_update_young (StVm *vm, StSurvivorFunc survivor)
{
  for (guint i = 0; i < vm->young_ids->len; i++) {
    guint64 id = g_array_index (vm->young_ids, guint64, i);
    StValue object = st_vm_object_with_id (vm, id);
    if (st_heap_is_young (&vm->heap, object))
      put (vm, id, survivor (st_object (object)));
  }
  g_array_set_size (vm->young_ids, 0);
}

void
st_ids_update_all (StVm *vm, StSurvivorFunc survivor)
{
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, vm->id_pages);
  while (g_hash_table_iter_next (&iter, NULL, &value)) {
    Page *page = value;
    for (guint i = 0; i < PAGE_SIZE; i++) {
      if (page->objects[i]) {
        page->objects[i] = survivor (page->objects[i]);
        page->n_used -= !page->objects[i];
      }
    }
    if (page->n_used == 0)
      g_hash_table_iter_remove (&iter);
  }
  g_array_set_size (vm->young_ids, 0);
}
