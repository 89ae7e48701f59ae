#include "world/unheeded.h"

#define KEY "unheeded-replies"
#define STATUS_REQUEST_TIMEOUT 408
#define STATUS_TOO_MANY_REQUESTS 429
#define STATUS_NOT_IMPLEMENTED 501

typedef struct {
  GHashTable *texts; /* For a URL, what it answered. */
  char *last_url;
} Unheeded;

gboolean
loam_status_is_temporary (guint status)
{
  return status == STATUS_REQUEST_TIMEOUT || status == STATUS_TOO_MANY_REQUESTS
         || (status / 100 == 5 && status != STATUS_NOT_IMPLEMENTED);
}

static void
unheeded_free (gpointer data)
{
  Unheeded *unheeded = data;

  g_hash_table_unref (unheeded->texts);
  g_free (unheeded->last_url);
  g_free (unheeded);
}

/* It lives as long as its job, and so is kept on something that the job owns. May answer NULL. */
static Unheeded *
of_current_job (StVm *vm, gboolean makes)
{
  LoamJob *job = loam_world_current_job (loam_world_from_vm (vm));
  GObject *holder = job ? G_OBJECT (loam_job_get_cancellable (job)) : NULL;
  Unheeded *unheeded = holder ? g_object_get_data (holder, KEY) : NULL;

  if (holder && !unheeded && makes) {
    unheeded = g_new0 (Unheeded, 1);
    unheeded->texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    g_object_set_data_full (holder, KEY, unheeded, unheeded_free);
  }
  return unheeded;
}

/* Takes the URL, the status, and a sentence about the reply. */
static StValue
note_reply (StVm *vm, const StValue *args)
{
  Unheeded *unheeded = of_current_job (vm, TRUE);
  g_autofree char *url = st_string_dup (args[1]);
  g_autofree char *text = st_string_dup (args[3]);
  double status;

  if (!unheeded || !url || !text || !st_number_to_double (vm, args[2], &status))
    return ST_NONE;
  if (status >= 0 && status < 1000 && loam_status_is_temporary ((guint) status))
    g_hash_table_insert (unheeded->texts, g_strdup (url), g_steal_pointer (&text));
  else
    g_hash_table_remove (unheeded->texts, url);
  loam_take_string (&unheeded->last_url, g_steal_pointer (&url));
  return args[0];
}

/* Takes a URL, or nil for that of the job's last reply. */
static StValue
heed (StVm *vm, const StValue *args)
{
  Unheeded *unheeded = of_current_job (vm, FALSE);
  g_autofree char *url = st_string_dup (args[1]);

  if (unheeded && (url || unheeded->last_url))
    g_hash_table_remove (unheeded->texts, url ? url : unheeded->last_url);
  return args[0];
}

static gboolean
is_any (gpointer url, gpointer text, gpointer data)
{
  return TRUE;
}

static StValue
find_unheeded (StVm *vm, const StValue *args)
{
  Unheeded *unheeded = of_current_job (vm, FALSE);
  const char *text = unheeded ? g_hash_table_find (unheeded->texts, is_any, NULL) : NULL;

  return text ? st_string_new (vm, text, -1) : ST_NIL;
}

const StPrimitive loam_unheeded_primitives[] = {
  { "http.noteReply", 3, note_reply },
  { "http.heed", 1, heed },
  { "http.unheeded", 0, find_unheeded },
  { NULL },
};
