/* Markdown as a column of labels. HTML stays text. On a card, pictures are never fetched, and only
 * http, https and mailto links are links. */

#include "view/markdown.h"

#include "base/util.h"
#include "view/group.h"
#include "view/part.h"

#include <md4c.h>
#include <string.h>

/* Each is a widget or two. */
#define MAX_BLOCKS 1000
#define MAX_DEPTH 12
#define MAX_SPAN_DEPTH 16

typedef struct {
  GPtrArray *boxes;   /* The containers that are open, innermost last. */
  GArray *numbers;    /* For each open list, its next item's; -1 for bullets. */
  GString *markup;    /* Of the text since the last block began or ended. */
  GPtrArray *closers; /* For each open span. */
  gboolean in_link;
  GtkWidget *table;
  int row, column;
  guint n_blocks;

  const LoamMarkdownPage *page; /* NULL on a card. */
  gpointer page_data;
  guint level;        /* Of the heading that is open, or 0. */
  GtkWidget *picture; /* Of the image that is open, or NULL. */
} Builder;

static GtkWidget *
add (Builder *builder, GtkWidget *widget)
{
  builder->n_blocks++;
  return loam_group_add (builder->boxes->pdata[builder->boxes->len - 1], widget);
}

static GtkWidget *
take_label (Builder *builder, const char *css_class)
{
  GtkWidget *label = loam_wrapping_label_new (NULL, css_class);

  gtk_label_set_markup (GTK_LABEL (label), g_strchomp (builder->markup->str));
  if (builder->page)
    builder->page->label_made (GTK_LABEL (label), builder->level, builder->page_data);
  else
    loam_label_guard_links (label);
  g_string_truncate (builder->markup, 0);
  return label;
}

/* The items of a tight list have text without a paragraph around it. */
static void
flush (Builder *builder)
{
  if (builder->markup->len > 0)
    add (builder, take_label (builder, NULL));
}

static GtkWidget *
open_box (Builder *builder, int spacing)
{
  GtkWidget *box = add (builder, loam_group_new_box (GTK_ORIENTATION_VERTICAL, spacing));

  g_ptr_array_add (builder->boxes, box);
  return box;
}

static void
close_box (Builder *builder)
{
  g_ptr_array_set_size (builder->boxes, (int) builder->boxes->len - 1);
}

static void
open_item (Builder *builder, const MD_BLOCK_LI_DETAIL *item)
{
  gint64 *number = &g_array_index (builder->numbers, gint64, builder->numbers->len - 1);
  g_autofree char *counted =
      *number >= 0 ? g_strdup_printf ("%" G_GINT64_FORMAT ".", (*number)++) : NULL;
  const char *mark = item->is_task ? (item->task_mark == ' ' ? "☐" : "☑") : counted ? counted : "•";
  GtkWidget *row = add (builder, loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *marker = loam_group_add (row, gtk_label_new (mark));
  GtkWidget *content = loam_group_add (row, loam_group_new_box (GTK_ORIENTATION_VERTICAL, 3));

  gtk_widget_add_css_class (marker, "view-marker");
  gtk_widget_set_valign (marker, GTK_ALIGN_START);
  gtk_widget_set_hexpand (content, TRUE);
  g_ptr_array_add (builder->boxes, content);
}

static void
open_list (Builder *builder, gint64 start)
{
  g_array_append_val (builder->numbers, start);
  open_box (builder, 3);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Builder *builder = data;

  flush (builder);
  if (builder->n_blocks > MAX_BLOCKS || builder->boxes->len > MAX_DEPTH)
    return 1;

  builder->level = type == MD_BLOCK_H ? ((MD_BLOCK_H_DETAIL *) detail)->level : 0;
  if (type == MD_BLOCK_QUOTE) {
    gtk_widget_add_css_class (open_box (builder, LOAM_SPACING), "view-quote");
  } else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    open_list (builder, type == MD_BLOCK_OL ? (gint64) ((MD_BLOCK_OL_DETAIL *) detail)->start : -1);
  } else if (type == MD_BLOCK_LI) {
    open_item (builder, detail);
  } else if (type == MD_BLOCK_HR) {
    add (builder, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  } else if (type == MD_BLOCK_TABLE) {
    builder->table =
        add (builder, g_object_new (GTK_TYPE_GRID, "column-spacing", 16, "row-spacing", 4, NULL));
    builder->row = builder->column = 0;
    if (builder->page)
      g_object_set (builder->table, "column-spacing", 0, "row-spacing", 0, NULL);
  }
  return 0;
}

static void
add_cell (Builder *builder, const MD_BLOCK_TD_DETAIL *cell, gboolean is_title)
{
  GtkWidget *label = take_label (builder, is_title ? "view-bold" : NULL);

  gtk_label_set_xalign (GTK_LABEL (label), cell->align == MD_ALIGN_RIGHT    ? 1
                                           : cell->align == MD_ALIGN_CENTER ? 0.5f
                                                                            : 0);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  gtk_grid_attach (GTK_GRID (builder->table), label, builder->column++, builder->row, 1, 1);
  builder->n_blocks++;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Builder *builder = data;

  if (type == MD_BLOCK_H) {
    add (builder, take_label (builder, builder->level <= 2 ? "view-heading" : "view-bold"));
  } else if (type == MD_BLOCK_CODE) {
    gtk_label_set_selectable (GTK_LABEL (add (builder, take_label (builder, "view-code"))), TRUE);
  } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    add_cell (builder, detail, type == MD_BLOCK_TH);
  } else if (type == MD_BLOCK_TR) {
    builder->row++;
    builder->column = 0;
  }

  flush (builder);
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_set_size (builder->numbers, builder->numbers->len - 1);
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL || type == MD_BLOCK_LI || type == MD_BLOCK_QUOTE)
    close_box (builder);
  return 0;
}

static gunichar
decode_entity (const char *entity, gsize length)
{
  static const struct {
    const char *name;
    gunichar code;
  } named[] = { { "&amp;", '&' },      { "&lt;", '<' },       { "&gt;", '>' },
                { "&quot;", '"' },     { "&apos;", '\'' },    { "&nbsp;", 0xA0 },
                { "&ndash;", 0x2013 }, { "&mdash;", 0x2014 }, { "&copy;", 0xA9 },
                { "&deg;", 0xB0 },     { "&times;", 0xD7 },   { "&euro;", 0x20AC } };
  gboolean is_hex = length > 3 && g_ascii_tolower (entity[2]) == 'x';

  if (length > 3 && entity[1] == '#')
    return (gunichar) g_ascii_strtoull (entity + (is_hex ? 3 : 2), NULL, is_hex ? 16 : 10);

  for (guint i = 0; i < G_N_ELEMENTS (named); i++)
    if (strlen (named[i].name) == length && memcmp (named[i].name, entity, length) == 0)
      return named[i].code;
  return 0;
}

static void
append_plain (GString *out, MD_TEXTTYPE type, const char *text, gsize length)
{
  gunichar code = type == MD_TEXT_ENTITY ? decode_entity (text, length) : 0;

  if (g_unichar_validate (code) && g_unichar_isprint (code))
    g_string_append_unichar (out, code);
  else if (type != MD_TEXT_NULLCHAR)
    g_string_append_len (out, text, (gssize) length);
}

static const char *
open_link (Builder *builder, const MD_ATTRIBUTE *target)
{
  g_autoptr (GString) url = g_string_new (NULL);
  g_autofree char *title = NULL;
  g_autofree char *tag = NULL;

  for (guint i = 0; target->size > 0 && target->substr_offsets[i] < target->size; i++)
    append_plain (url, target->substr_types[i], target->text + target->substr_offsets[i],
                  target->substr_offsets[i + 1] - target->substr_offsets[i]);
  if (builder->in_link || !(builder->page || loam_link_is_allowed (url->str)))
    return "";

  title = g_markup_escape_text (url->str, -1);
  tag = g_markup_printf_escaped ("<a href=\"%s\" title=\"%s\">", url->str, title);
  g_string_append (builder->markup, tag);
  builder->in_link = TRUE;
  return "</a>";
}

/* A picture comes after the text so far, and the words inside it become its description. */
static void
open_picture (Builder *builder, const MD_ATTRIBUTE *source)
{
  g_autofree char *name = g_strndup (source->text, source->size);

  flush (builder);
  builder->picture = builder->page->picture_new (name, builder->page_data);
}

static void
close_picture (Builder *builder)
{
  g_autofree char *words = NULL;

  if (pango_parse_markup (builder->markup->str, -1, 0, NULL, &words, NULL, NULL))
    loam_widget_set_accessible_label (builder->picture, words);
  g_string_truncate (builder->markup, 0);
  add (builder, g_steal_pointer (&builder->picture));
}

/* Markdown takes the 3 of 2*3*4 for emphasis, which would show as 234. */
static gboolean
is_product (const Builder *builder, MD_SPANTYPE type)
{
  const GString *before = builder->markup;

  return type == MD_SPAN_EM && before->len > 0 && g_ascii_isdigit (before->str[before->len - 1]);
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  static const char *const tags[][2] = {
    [MD_SPAN_EM] = { "<i>", "</i>" },
    [MD_SPAN_STRONG] = { "<b>", "</b>" },
    [MD_SPAN_CODE] = { "<span font_family=\"monospace\" size=\"smaller\">", "</span>" },
    [MD_SPAN_DEL] = { "<s>", "</s>" },
  };
  Builder *builder = data;
  const char *closer = "";

  if (type == MD_SPAN_A) {
    closer = open_link (builder, &((MD_SPAN_A_DETAIL *) detail)->href);
  } else if (type == MD_SPAN_IMG && builder->page) {
    open_picture (builder, &((MD_SPAN_IMG_DETAIL *) detail)->src);
  } else if (type == MD_SPAN_IMG) {
    closer = open_link (builder, &((MD_SPAN_IMG_DETAIL *) detail)->src);
  } else if (is_product (builder, type)) {
    closer = "*";
    g_string_append (builder->markup, closer);
  } else if (type < G_N_ELEMENTS (tags) && tags[type][0]
             && builder->closers->len < MAX_SPAN_DEPTH) {
    g_string_append (builder->markup, tags[type][0]);
    closer = tags[type][1];
  }
  g_ptr_array_add (builder->closers, (gpointer) closer);
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Builder *builder = data;
  const char *closer = builder->closers->len > 0
                           ? g_ptr_array_steal_index (builder->closers, builder->closers->len - 1)
                           : "";

  g_string_append (builder->markup, closer);
  builder->in_link &= strcmp (closer, "</a>") != 0;
  if (type == MD_SPAN_IMG && builder->picture)
    close_picture (builder);
  return 0;
}

static int
on_text (MD_TEXTTYPE type, const char *text, MD_SIZE length, void *data)
{
  Builder *builder = data;
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autofree char *escaped = NULL;

  /* On a card a single line break stays one, as in chat: people mean it when they type it. */
  if (type == MD_TEXT_SOFTBR && builder->page)
    g_string_append_c (plain, ' ');
  else
    append_plain (plain, type, text, length);
  escaped = g_markup_escape_text (plain->str, -1);
  g_string_append (builder->markup, escaped);
  return 0;
}

/* Bullets, quotes and tables start on the side that the text does. */
static void
set_direction (GtkWidget *widget, GtkTextDirection direction)
{
  gtk_widget_set_direction (widget, direction);
  LOAM_FOR_EACH_CHILD (child, widget)
    if (!gtk_widget_has_css_class (child, "view-code"))
      set_direction (child, direction);
}

static GtkWidget *
build_markdown (LoamPart *part)
{
  return loam_group_new_box (GTK_ORIENTATION_VERTICAL, LOAM_SPACING);
}

static void
fill (GtkWidget *box, const char *text, const LoamMarkdownPage *page, gpointer page_data)
{
  static const MD_PARSER parser = {
    .flags = MD_DIALECT_GITHUB | MD_FLAG_NOHTML,
    .enter_block = enter_block,
    .leave_block = leave_block,
    .enter_span = enter_span,
    .leave_span = leave_span,
    .text = on_text,
  };
  g_autoptr (GPtrArray) boxes = g_ptr_array_new ();
  g_autoptr (GPtrArray) closers = g_ptr_array_new ();
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GString) markup = g_string_new (NULL);
  Builder builder = { boxes, numbers, markup, closers, .page = page, .page_data = page_data };

  g_ptr_array_add (boxes, box);
  if (md_parse (text, strlen (text), &parser, &builder) != 0) {
    /* Too long or too deep to lay out, but it can still be read. */
    loam_widget_remove_children (box);
    loam_group_add (box, loam_wrapping_label_new (text, NULL));
  }
  set_direction (box, loam_text_direction (text));
}

static void
update_markdown (LoamPart *part, const LoamView *old)
{
  if (old && g_strcmp0 (old->text, part->node->text) == 0)
    return;

  g_autofree char *text = loam_break_long_lines (loam_part_text (part));

  loam_widget_remove_children (part->widget);
  fill (part->widget, text, NULL, NULL);
}

GtkWidget *
loam_markdown_page_new (const char *text, const LoamMarkdownPage *page, gpointer data)
{
  GtkWidget *box = loam_group_new_box (GTK_ORIENTATION_VERTICAL, LOAM_SPACING * 3 / 2);

  fill (box, text, page, data);
  return box;
}

const LoamPartClass loam_markdown_class = { build_markdown, update_markdown };
