/* The items of a card's menu for its file and its tables. ui/files has their actions. */
#include <glib/gi18n.h>

#include "base/util.h"
#include "canvas/canvas-private.h"
#include "loam-files.h"
#include "loam-text.h"

#define MAX_LABEL_LENGTH 40

/* The tab or expander that a table is in; "" if it is in none, and NULL if it is not below here. */
static const char *
find_heading (const LoamView *node, const LoamView *table)
{
  if (node == table)
    return "";
  for (guint i = 0; i < node->n_children; i++) {
    const char *heading = find_heading (node->children[i], table);
    gboolean has_one = node->kind == LOAM_VIEW_TAB || node->kind == LOAM_VIEW_EXPANDER;

    if (heading)
      return *heading == '\0' && has_one && node->label ? node->label : heading;
  }
  return NULL;
}

static char *
name_table (const LoamView *root, const LoamView *table)
{
  const char *heading = find_heading (root, table);
  g_autofree char *name = *heading != '\0' || table->n_strings == 0
                              ? g_strdup (heading)
                              : g_strjoinv (", ", table->strings);

  return loam_text_shorten (name, MAX_LABEL_LENGTH);
}

static void
append_choice_of_tables (GMenu *section, const LoamView *root, GPtrArray *tables)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < tables->len; i++) {
    g_autofree char *name = name_table (root, tables->pdata[i]);

    loam_menu_append_name (menu, name, "world.save-table", g_variant_new_uint32 (i));
  }
  g_menu_append_submenu (section, _ ("Save Table as _CSV"), G_MENU_MODEL (menu));
}

static void
append_for_card (GMenu *section, const char *label, const char *action, gint64 card)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "x", card);
  g_menu_append_item (section, item);
}

/* The tabs of a workbook are named after its sheets. */
static void
append_copying (GMenu *section, const LoamCard *file, GPtrArray *tables)
{
  g_autoptr (GMenu) sheets = g_menu_new ();
  g_autoptr (GMenuItem) item = g_menu_item_new (_ ("Ma_ke Editable Table"), NULL);

  for (guint i = 0; tables->len > 1 && i < tables->len; i++) {
    const char *sheet = find_heading (file->view, tables->pdata[i]);

    loam_menu_append_name (sheets, sheet, "world.make-table",
                           g_variant_new ("(xs)", file->id, sheet));
  }
  if (tables->len > 1)
    g_menu_item_set_submenu (item, G_MENU_MODEL (sheets));
  else
    g_menu_item_set_action_and_target (item, "world.make-table", "(xs)", file->id, "");
  g_menu_append_item (section, item);
}

static void
append_saving (GMenu *section, const LoamCard *card, GPtrArray *tables)
{
  if (tables->len == 1)
    g_menu_append (section, _ ("Save Table as _CSV…"), "world.save-table(uint32 0)");
  else if (tables->len > 1)
    append_choice_of_tables (section, card->view, tables);
}

/* A file's menu is the longest, and would not fit a small screen without the submenu. */
static void
append_for_file (GMenu *section, const LoamCard *file, GPtrArray *tables)
{
  g_autoptr (GMenu) table = g_menu_new ();

  append_for_card (section, _ ("Open _With…"), "world.open-file", file->id);
  append_for_card (section, _ ("_Save a Copy…"), "world.save-file", file->id);
  append_for_card (section, _ ("_Replace…"), "world.replace-file", file->id);
  if (tables->len == 0)
    return;
  append_copying (table, file, tables);
  append_saving (table, file, tables);
  g_menu_append_submenu (section, _ ("Ta_ble"), G_MENU_MODEL (table));
}

void
loam_canvas_fill_file_menu (GMenu *section, const LoamItem *item)
{
  if (!item)
    return;

  g_autoptr (GPtrArray) tables = loam_view_list_tables (item->card->view);

  if (item->card->kind == LOAM_CARD_FILE)
    append_for_file (section, item->card, tables);
  else
    append_saving (section, item->card, tables);
}
