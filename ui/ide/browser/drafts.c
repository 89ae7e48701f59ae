#include "ide/browser/drafts.h"

#include "ide/browser/place.h"

#define WRITE_DELAY_MS 400

struct LoamDrafts {
  LoamSession *session;
  GPtrArray *all;
  LoamDraft *unwritten; /* Only the draft that is being edited can be unsaved. */
  guint timer;
};

static gboolean
is_at (const LoamDraft *draft, const char *class_name, const char *selector)
{
  return loam_code_place_is (&(LoamCodePlace){ LOAM_PLACE_OF (draft) }, class_name, selector);
}

static void
write_now (LoamDrafts *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->unwritten)
    loam_session_save_draft (self->session, self->unwritten);
  g_clear_pointer (&self->unwritten, loam_draft_free);
}

LoamDrafts *
loam_drafts_new (LoamSession *session)
{
  LoamDrafts *self = g_new0 (LoamDrafts, 1);

  self->session = session;
  self->all = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_draft_free);
  return self;
}

void
loam_drafts_free (LoamDrafts *self)
{
  write_now (self);
  g_ptr_array_unref (self->all);
  g_free (self);
}

void
loam_drafts_adopt (LoamDrafts *self, GPtrArray *stored)
{
  g_ptr_array_extend_and_steal (self->all, stored);
}

GPtrArray *
loam_drafts_get_all (LoamDrafts *self)
{
  return self->all;
}

const LoamDraft *
loam_drafts_lookup (LoamDrafts *self, const char *class_name, const char *selector)
{
  for (guint i = 0; i < self->all->len; i++)
    if (is_at (self->all->pdata[i], class_name, selector))
      return self->all->pdata[i];
  return NULL;
}

gboolean
loam_drafts_touch_class (LoamDrafts *self, const char *class_name)
{
  for (guint i = 0; i < self->all->len; i++) {
    g_autofree char *name =
        loam_dup_instance_side (((LoamDraft *) self->all->pdata[i])->class_name);

    if (g_str_equal (name, class_name))
      return TRUE;
  }
  return FALSE;
}

void
loam_drafts_set (LoamDrafts *self, const char *class_name, const char *selector, const char *text,
                 const char *base)
{
  const LoamDraft *old = loam_drafts_lookup (self, class_name, selector);

  if (!old && !text)
    return;
  if (self->unwritten && !is_at (self->unwritten, class_name, selector))
    write_now (self);
  g_clear_pointer (&self->unwritten, loam_draft_free);
  self->unwritten = loam_draft_new (class_name, selector, text, base);
  if (text)
    g_ptr_array_add (self->all, loam_draft_new (class_name, selector, text, base));
  /* Only now, because the arguments may be its strings. */
  if (old)
    g_ptr_array_remove (self->all, (gpointer) old);
  if (self->timer == 0)
    self->timer = g_timeout_add_once (WRITE_DELAY_MS, (GSourceOnceFunc) write_now, self);
}
