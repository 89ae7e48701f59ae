/* The lists of classes, of methods and of unsaved edits. */
#include <glib/gi18n.h>

#include "ide/browser/browser-private.h"

#define LOCK_ICON "changes-prevent-symbolic"

char *
loam_browser_name_place (const char *class_name, const char *selector)
{
  if (*class_name == '\0')
    return g_strdup (_ ("New Class"));
  return g_strjoin (" >> ", class_name, g_strcmp0 (selector, "") == 0 ? _ ("New Method") : selector,
                    NULL);
}

static gboolean
begins_group (GPtrArray *entries, guint index, gboolean by_class)
{
  const LoamCodeEntry *entry = entries->pdata[index];
  const LoamCodeEntry *last = index > 0 ? entries->pdata[index - 1] : NULL;

  return !last || last->is_kernel != entry->is_kernel || !g_str_equal (last->group, entry->group)
         || (by_class && !g_str_equal (last->class_name, entry->class_name));
}

static void
list_classes (LoamBrowser *self)
{
  GPtrArray *classes = self->page->classes;

  loam_code_list_begin (self->classes);
  for (guint i = 0; i < classes->len; i++) {
    const LoamCodeEntry *entry = classes->pdata[i];

    if (begins_group (classes, i, FALSE))
      loam_code_list_add_heading (self->classes, entry->group, entry->is_kernel ? LOCK_ICON : NULL,
                                  entry->is_kernel);
    loam_code_list_add (self->classes, entry, entry->class_name,
                        loam_drafts_touch_class (self->drafts, entry->class_name));
  }
  loam_code_list_end (self->classes);
}

static void
add_protocol (LoamBrowser *self, const LoamCodeEntry *first)
{
  gboolean is_class_side = strchr (first->class_name, ' ') != NULL;
  g_autofree char *title = NULL;

  if (*first->group == '\0')
    title = g_strdup (is_class_side ? _ ("Class Side") : _ ("Methods"));
  else if (is_class_side)
    /* Translators: a heading for the methods of the class itself that are in one protocol. */
    title = g_strdup_printf (_ ("Class Side: %s"), first->group);
  loam_code_list_add_heading (self->methods, title ? title : first->group,
                              first->is_kernel ? LOCK_ICON : NULL, FALSE);
}

static void
add_member (LoamBrowser *self, const LoamCodeEntry *entry, const char *title)
{
  loam_code_list_add (self->methods, entry, title,
                      loam_drafts_lookup (self->drafts, LOAM_PLACE_OF (entry)) != NULL);
}

static void
list_methods (LoamBrowser *self, char *class_name)
{
  GPtrArray *methods = self->page->methods;

  loam_code_list_begin (self->methods);
  if (self->page->has_class)
    add_member (self, &(LoamCodeEntry){ class_name }, _ ("Comment and Slots"));
  for (guint i = 0; i < methods->len; i++) {
    const LoamCodeEntry *entry = methods->pdata[i];

    if (begins_group (methods, i, TRUE))
      add_protocol (self, entry);
    add_member (self, entry, entry->selector);
  }
  loam_code_list_end (self->methods);
}

static void
list_drafts (LoamBrowser *self)
{
  GPtrArray *drafts = loam_drafts_get_all (self->drafts);

  loam_code_list_begin (self->results);
  for (guint i = 0; i < drafts->len; i++) {
    const LoamDraft *draft = drafts->pdata[i];
    g_autofree char *name = loam_browser_name_place (LOAM_PLACE_OF (draft));

    loam_code_list_add (self->results, &(LoamCodeEntry){ LOAM_PLACE_OF (draft) }, name, TRUE);
  }
  loam_code_list_end (self->results);
  if (drafts->len == 0)
    loam_browser_close_results (self);
}

/* The button is for edits that are out of sight; the one on screen has its own mark. */
static void
count_drafts (LoamBrowser *self)
{
  guint count = loam_drafts_get_all (self->drafts)->len;
  g_autofree char *label = g_strdup_printf (ngettext ("%u Unsaved", "%u Unsaved", count), count);

  gtk_button_set_label (self->drafts_button, label);
  gtk_widget_set_visible (GTK_WIDGET (self->drafts_button),
                          count > (loam_browser_get_draft (self) ? 1 : 0));
}

void
loam_browser_update_lists (LoamBrowser *self)
{
  g_autofree char *class_name = loam_dup_instance_side (self->place.class_name);

  list_classes (self);
  list_methods (self, class_name);
  if (self->shows_drafts)
    list_drafts (self);
  count_drafts (self);
  loam_code_list_select (self->classes, class_name, NULL);
  loam_code_list_select (self->methods, LOAM_PLACE_OF (&self->place));
  loam_code_list_select (self->results, LOAM_PLACE_OF (&self->place));
}
