/* The parts that only show something: text, icons, pictures, progress and failures. */

#include "base/labels.h"
#include "base/util.h"
#include "loam-composition.h"
#include "loam-locale.h"
#include "loam-picture.h"
#include "view/failure-box.h"
#include "view/group.h"
#include "view/label-color.h"
#include "view/part.h"
#include "view/room.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <string.h>

/* A line of text asks for no more room than this, in characters. */
#define LINE_LENGTH 48
#define CELL_LENGTH 36
#define MAX_PARAGRAPH 2000
#define MAX_WORD 300
#define MAX_IMAGE_PIXELS 100000000.0
#define MAX_IMAGE_SIDE 1600

GtkWidget *
loam_wrapping_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_label_set_wrap (GTK_LABEL (label), TRUE);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD_CHAR);
  gtk_label_set_natural_wrap_mode (GTK_LABEL (label), GTK_NATURAL_WRAP_NONE);
  gtk_label_set_max_width_chars (GTK_LABEL (label), LINE_LENGTH);
  if (css_class)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

char *
loam_break_long_lines (const char *text)
{
  GString *out = g_string_new (NULL);
  guint line = 0, word = 0;

  for (const char *p = text; *p; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (c == ' ' && line > MAX_PARAGRAPH)
      c = '\n';
    if (word > MAX_WORD || line > MAX_PARAGRAPH + MAX_WORD) {
      g_string_append_c (out, '\n');
      line = word = 0;
    }
    line = c == '\n' ? 0 : line + 1;
    word = g_unichar_isspace (c) || g_unichar_iswide (c) ? 0 : word + 1;
    g_string_append_unichar (out, c);
  }
  return g_string_free (out, FALSE);
}

GtkTextDirection
loam_text_direction (const char *text)
{
  for (const char *p = text; *p; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (!g_unichar_isalpha (c))
      continue;

    switch (g_unichar_get_script (c)) {
    case G_UNICODE_SCRIPT_ADLAM:
    case G_UNICODE_SCRIPT_ARABIC:
    case G_UNICODE_SCRIPT_HEBREW:
    case G_UNICODE_SCRIPT_NKO:
    case G_UNICODE_SCRIPT_SYRIAC:
    case G_UNICODE_SCRIPT_THAANA:
      return GTK_TEXT_DIR_RTL;
    default:
      return GTK_TEXT_DIR_LTR;
    }
  }
  return GTK_TEXT_DIR_NONE;
}

static gboolean
is_mirrored (void)
{
  return gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL;
}

static void
set_text (GtkWidget *label, const char *text)
{
  g_autofree char *changed = NULL;

  if (strlen (text) > MAX_PARAGRAPH)
    changed = loam_break_long_lines (text);
  /* A figure runs from left to right in every script. Unmarked, -4.50 would be shown as 4.50-. */
  else if (is_mirrored () && *text != '\0' && loam_text_direction (text) == GTK_TEXT_DIR_NONE)
    changed = g_strconcat ("\u200E", text, NULL);
  if (strcmp (gtk_label_get_label (GTK_LABEL (label)), changed ? changed : text) != 0)
    gtk_label_set_label (GTK_LABEL (label), changed ? changed : text);
}

/* A word that begins like a name, such as that of a month or a street, is no unit. */
#define UNIT "(\\h?(?!\\p{Lu}\\p{Ll}{2})[\\p{L}°][^\\d\\s]*(?:(?<=/)\\d+)?(?: \\p{Ll}+)*)"

/* Makes the units small and dim in such as "120/80 mmHg" and "1 h 30 min". */
static PangoAttrList *
style_units (const char *text)
{
  static GRegex *pattern;
  g_autoptr (GMatchInfo) match = NULL;
  PangoAttrList *list;
  int start, end;

  if (!pattern)
    pattern = g_regex_new ("^[^\\p{L}\\d]{0,3}\\d(?:[.,:/’\\h]?\\d)*" UNIT "(?: \\d+" UNIT ")?$", 0,
                           0, NULL);
  if (strlen (text) > MAX_WORD || !g_regex_match (pattern, text, 0, &match))
    return NULL;

  list = pango_attr_list_new ();
  for (int i = 1; i < g_match_info_get_match_count (match); i++) {
    PangoAttribute *styles[] = { pango_attr_scale_new (0.65),
                                 pango_attr_weight_new (PANGO_WEIGHT_SEMIBOLD),
                                 pango_attr_foreground_alpha_new (G_MAXUINT16 * 6 / 10) };

    g_match_info_fetch_pos (match, i, &start, &end);
    for (guint j = 0; j < G_N_ELEMENTS (styles); j++) {
      styles[j]->start_index = (guint) start;
      styles[j]->end_index = (guint) end;
      pango_attr_list_insert (list, styles[j]);
    }
  }
  return list;
}

/* Cards often print an amount themselves. Decimals or a unit tell it from a code or a year. */
static char *
localize_amount (const LoamPart *part)
{
  const char *text = loam_part_text (part);
  g_autofree char *number = g_strndup (text, strcspn (text, " "));
  g_autofree char *local = NULL;

  if (part->node->translated.text
      || !g_regex_match_simple ("^-?(0|[1-9]\\d*)(\\.\\d\\d?%?$|(\\.\\d\\d?)? \\p{Ll}\\S*$)", text,
                                0, 0))
    return g_strdup (text);
  local = loam_locale_format_amount (number);
  return g_strconcat (local, text + strlen (number), NULL);
}

static void
set_value (LoamPart *part, GtkWidget *label, gboolean is_figure)
{
  g_autofree char *amount = is_figure ? localize_amount (part) : NULL;
  g_autoptr (PangoAttrList) units = NULL;

  set_text (label, amount ? amount : loam_part_text (part));
  units = is_figure ? style_units (gtk_label_get_label (GTK_LABEL (label))) : NULL;
  if (units || gtk_label_get_attributes (GTK_LABEL (label)))
    gtk_label_set_attributes (GTK_LABEL (label), units);
}

float
loam_figure_xalign (void)
{
  return is_mirrored () ? 0 : 1;
}

static gboolean
is_short (const LoamPart *part)
{
  return g_utf8_strlen (loam_part_text (part), -1) <= LOAM_FIGURE_LENGTH;
}

static void
fit_label (LoamPart *part, GtkLabel *label)
{
  gboolean is_figure = part->node->kind == LOAM_VIEW_BADGE
                       || loam_part_has (part, LOAM_VIEW_NUMERIC)
                       || (loam_text_is_stars (loam_part_text (part)) && is_short (part))
                       || (part->setting & LOAM_AS_FIGURE && is_short (part));
  gboolean on_one_line = part->setting & LOAM_ON_ONE_LINE;
  gboolean centered = loam_part_is_centered (part);

  /* Rows are lined up afresh after this. GTK measures a label wrongly if it wraps and has a width.
   */
  gtk_label_set_width_chars (label, -1);
  gtk_label_set_wrap (label, !on_one_line && !is_figure);
  gtk_label_set_single_line_mode (label, on_one_line);
  gtk_label_set_ellipsize (label,
                           on_one_line && !is_figure ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_max_width_chars (label, part->setting & LOAM_IN_TABLE ? CELL_LENGTH : LINE_LENGTH);
  gtk_label_set_justify (label, centered ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
  gtk_label_set_xalign (label, centered                                  ? 0.5f
                               : loam_part_has (part, LOAM_VIEW_NUMERIC) ? loam_figure_xalign ()
                                                                         : 0);
}

static GtkWidget *
build_label (LoamPart *part)
{
  g_autofree char *css_class = g_strconcat ("view-", loam_view_kind_name (part->node->kind), NULL);
  GtkWidget *label = loam_wrapping_label_new (NULL, css_class);

  gtk_label_set_selectable (GTK_LABEL (label), part->node->kind == LOAM_VIEW_CODE);
  if (part->setting & LOAM_ON_ONE_LINE)
    loam_label_offer_whole_text (label);
  return label;
}

static void
update_label (LoamPart *part, const LoamView *old)
{
  if (part->node->kind == LOAM_VIEW_HERO)
    set_value (part, part->widget, TRUE);
  else
    set_text (part->widget, loam_part_text (part));
  fit_label (part, GTK_LABEL (part->widget));
  /* Text on a line of its own starts on its own side. The cells of a column stay lined up. */
  if (!(part->setting & (LOAM_IN_ROW | LOAM_IN_ITEM | LOAM_IN_TABLE)))
    gtk_widget_set_direction (part->widget, loam_text_direction (loam_part_text (part)));
  loam_widget_set_css_class (part->widget, "numeric", loam_part_has (part, LOAM_VIEW_NUMERIC));
  if (part->node->kind == LOAM_VIEW_HERO)
    loam_widget_set_css_class (part->widget, "view-figure",
                               part->setting & (LOAM_AS_FIGURE | LOAM_IN_ITEM));
  loam_widget_set_css_class (part->widget, "view-long", part->setting & LOAM_AMONG_LONG_FIGURES);
  if (part->node->kind == LOAM_VIEW_BADGE)
    gtk_widget_set_visible (part->widget, *loam_part_text (part) != '\0');
}

const LoamPartClass loam_label_class = { build_label, update_label };

/* ---- A label with a value ---- */

static GtkWidget *
build_property (LoamPart *part)
{
  GtkWidget *box = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, 2 * LOAM_SPACING);

  part->label = loam_group_add (box, loam_wrapping_label_new (NULL, "view-label"));
  part->body = loam_group_add (box, loam_wrapping_label_new (NULL, "numeric"));
  gtk_label_set_wrap_mode (GTK_LABEL (part->label), PANGO_WRAP_WORD);
  gtk_label_set_yalign (GTK_LABEL (part->label), 0);
  gtk_widget_set_hexpand (part->body, TRUE);
  return box;
}

/* Such as "Overdue: 2", unless the card has chosen a colour. */
static gboolean
is_alarming (const LoamView *node)
{
  return node->color.kind == LOAM_COLOR_NONE && node->text && strpbrk (node->text, "123456789")
         && loam_label_is_bad (node->label);
}

/* As a figure, it has a small label above a large value, on a ground unless it is in a lane. */
static void
update_property (LoamPart *part, const LoamView *old)
{
  gboolean is_figure = (part->setting & LOAM_AS_FIGURE) != 0;
  float start = loam_part_is_centered (part) ? 0.5f : 0;

  set_text (part->label, loam_part_label (part));
  set_value (part, part->body, is_figure);
  loam_line_set_orientation (part->widget,
                             is_figure ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  loam_line_set_spacing (part->widget, is_figure ? 2 : 2 * LOAM_SPACING);
  loam_widget_set_css_class (part->label, "view-caption", is_figure);
  loam_widget_set_css_class (part->body, "view-figure", is_figure);
  loam_widget_set_css_class (part->body, "view-long", part->setting & LOAM_AMONG_LONG_FIGURES);
  loam_widget_set_css_class (
      part->widget, "view-tile",
      is_figure && part->setting & (LOAM_IN_ROW | LOAM_IN_GRID | LOAM_AS_LONE_FIGURE));
  loam_widget_set_css_class (part->widget, "view-alarming", is_figure && is_alarming (part->node));
  gtk_label_set_wrap (GTK_LABEL (part->body), !is_short (part));
  gtk_label_set_xalign (GTK_LABEL (part->label), is_figure ? start : 0);
  gtk_label_set_xalign (GTK_LABEL (part->body), is_figure ? start : 1);
  gtk_label_set_justify (GTK_LABEL (part->body), is_figure ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT);
}

const LoamPartClass loam_property_class = { build_property, update_property };

/* ---- What stands in for missing content ---- */

static GtkWidget *
build_empty (LoamPart *part)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (LOAM_TYPE_GROUP);
  builder = gtk_builder_new_from_resource ("/loam/view/empty.ui");
  part->extra = loam_builder_get (builder, "icon");
  part->label = loam_builder_get (builder, "title");
  part->body = loam_builder_get (builder, "hint");
  GtkWidget *box = loam_builder_take_root (builder);

  gtk_widget_set_layout_manager (box, loam_line_layout_new (GTK_ORIENTATION_VERTICAL, 4));
  return box;
}

static void
update_empty (LoamPart *part, const LoamView *old)
{
  set_text (part->label, loam_part_label (part));
  set_text (part->body, loam_part_text (part));
  gtk_widget_set_visible (part->body, *loam_part_text (part) != '\0');
  gtk_widget_set_visible (part->extra, part->node->icon != NULL);
  if (part->node->icon)
    loam_set_icon (part->extra, part->node->icon);
  loam_widget_set_accessible_label (part->widget, loam_part_label (part));
}

const LoamPartClass loam_empty_class = { build_empty, update_empty };

/* ---- Links ---- */

gboolean
loam_link_is_allowed (const char *url)
{
  const char *scheme = g_uri_peek_scheme (url);

  return scheme && g_strv_contains ((const char *[]){ "http", "https", "mailto", NULL }, scheme);
}

static gboolean
refuse_other_links (GtkLabel *label, const char *url)
{
  return !loam_link_is_allowed (url);
}

void
loam_label_guard_links (GtkWidget *label)
{
  g_signal_connect (label, "activate-link", G_CALLBACK (refuse_other_links), NULL);
}

static GtkWidget *
build_link (LoamPart *part)
{
  GtkWidget *label = loam_wrapping_label_new (NULL, NULL);

  loam_label_guard_links (label);
  if (part->setting & LOAM_ON_ONE_LINE)
    loam_label_offer_whole_text (label);
  return label;
}

static void
update_link (LoamPart *part, const LoamView *old)
{
  const char *url = loam_part_text (part);
  const char *words = *loam_part_label (part) ? loam_part_label (part) : url;
  /* A link's title is parsed as markup too, so it is escaped twice. */
  g_autofree char *title = g_markup_escape_text (url, -1);
  g_autofree char *markup =
      loam_link_is_allowed (url)
          ? g_markup_printf_escaped ("<a href=\"%s\" title=\"%s\">%s</a>", url, title, words)
          : g_markup_escape_text (words, -1);

  if (strcmp (gtk_label_get_label (GTK_LABEL (part->widget)), markup) != 0)
    gtk_label_set_markup (GTK_LABEL (part->widget), markup);
  fit_label (part, GTK_LABEL (part->widget));
}

const LoamPartClass loam_link_class = { build_link, update_link };

/* ---- Icons and pictures ---- */

void
loam_set_icon (GtkWidget *image, const char *name)
{
  g_autofree char *symbolic = g_str_has_suffix (name, "-symbolic")
                                  ? g_strdup (name)
                                  : g_strconcat (name, "-symbolic", NULL);
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gtk_widget_get_display (image));
  /* Icon names are often guessed, and a plain dot looks better than the broken-image icon. */
  const char *shown =
      gtk_icon_theme_has_icon (theme, symbolic) ? symbolic : "media-record-symbolic";

  if (g_strcmp0 (gtk_image_get_icon_name (GTK_IMAGE (image)), shown) != 0)
    gtk_image_set_from_icon_name (GTK_IMAGE (image), shown);
}

static GtkWidget *
build_icon (LoamPart *part)
{
  return gtk_image_new ();
}

static void
update_icon (LoamPart *part, const LoamView *old)
{
  const char *name = part->node->icon ? part->node->icon : "";
  gboolean is_small = part->setting & (LOAM_IN_ROW | LOAM_IN_ITEM);

  loam_set_icon (part->widget, name);
  gtk_image_set_pixel_size (GTK_IMAGE (part->widget), is_small ? 16 : 48);
  loam_widget_set_accessible_label (part->widget, part->node->tooltip ? part->node->tooltip : name);
}

const LoamPartClass loam_icon_class = { build_icon, update_icon };

static void
limit_size (GdkPixbufLoader *loader, int width, int height, gpointer side)
{
  double scale = MIN (1, (double) GPOINTER_TO_INT (side) / MAX (width, height));

  /* A size of zero abandons the picture before any memory is taken for it. */
  if ((double) width * height > MAX_IMAGE_PIXELS)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (width * scale)),
                                MAX (1, (int) (height * scale)));
}

GdkTexture *
loam_decode_image (GBytes *bytes)
{
  return loam_decode_image_within (bytes, MAX_IMAGE_SIDE);
}

GdkTexture *
loam_decode_image_within (GBytes *bytes, int side)
{
  gsize size = 0;
  const guint8 *data = bytes ? g_bytes_get_data (bytes, &size) : NULL;
  g_autoptr (GdkPixbufLoader) loader = NULL;
  g_autoptr (GBytes) pixels = NULL;
  GdkPixbuf *pixbuf;
  gboolean is_whole;

  /* Other formats, SVG above all, can refer to files. */
  loader =
      size > 0 ? gdk_pixbuf_loader_new_with_type (data[0] == 0xFF ? "jpeg" : "png", NULL) : NULL;
  if (!loader)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (limit_size), GINT_TO_POINTER (side));
  is_whole = gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  is_whole = gdk_pixbuf_loader_close (loader, NULL) && is_whole;
  pixbuf = is_whole ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  if (!pixbuf)
    return NULL;

  pixels = gdk_pixbuf_read_pixel_bytes (pixbuf);
  return gdk_memory_texture_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf),
                                 gdk_pixbuf_get_has_alpha (pixbuf) ? GDK_MEMORY_R8G8B8A8
                                                                   : GDK_MEMORY_R8G8B8,
                                 pixels, gdk_pixbuf_get_rowstride (pixbuf));
}

/* With all its pixels, but asking for no more room than the card's estimate allowed it. */
static GdkPaintable *
new_paintable (GBytes *bytes)
{
  g_autoptr (GdkTexture) texture = loam_decode_image (bytes);
  double width, height;

  if (!texture)
    return NULL;
  loam_picture_measure (bytes, &width, &height);

  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, MAX ((int) width, 1), MAX ((int) height, 1));

  gtk_snapshot_append_texture (snapshot, texture, &bounds);
  return gtk_snapshot_free_to_paintable (snapshot, &bounds.size);
}

static GtkSizeRequestMode
get_holder_mode (GtkWidget *holder)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* By itself, a picture asks for the height that it would have if it were as wide as the card. */
static void
measure_holder (GtkWidget *holder, GtkOrientation orientation, int for_size, int *minimum,
                int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *picture = gtk_widget_get_first_child (holder);
  GdkPaintable *paintable = gtk_picture_get_paintable (GTK_PICTURE (picture));

  if (paintable && orientation == GTK_ORIENTATION_VERTICAL
      && !g_object_get_data (G_OBJECT (picture), "expands"))
    for_size = MIN (for_size, gdk_paintable_get_intrinsic_width (paintable));
  gtk_widget_measure (picture, orientation, for_size, minimum, natural, NULL, NULL);
}

static void
allocate_holder (GtkWidget *holder, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (holder), width, height, -1, NULL);
}

static GtkWidget *
build_image (LoamPart *part)
{
  GtkWidget *box = loam_group_new_box (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *holder = loam_group_add (box, adw_bin_new ());

  part->body = gtk_picture_new ();
  adw_bin_set_child (ADW_BIN (holder), part->body);
  gtk_widget_set_layout_manager (
      holder, gtk_custom_layout_new (get_holder_mode, measure_holder, allocate_holder));
  part->label = loam_group_add (
      box, loam_wrapping_label_new (_ ("This picture cannot be shown"), "view-notice"));
  return box;
}

static void
update_image (LoamPart *part, const LoamView *old)
{
  g_autoptr (GdkPaintable) paintable = NULL;

  loam_widget_set_accessible_label (part->body,
                                    part->node->tooltip ? part->node->tooltip : _ ("Picture"));
  g_object_set_data (G_OBJECT (part->body), "expands",
                     GINT_TO_POINTER (loam_part_is_enlarged (part)));
  if (old && (old->flags ^ part->node->flags) & LOAM_VIEW_EXPAND)
    gtk_widget_queue_resize (part->body);
  if (old && old->bytes && part->node->bytes && g_bytes_equal (old->bytes, part->node->bytes))
    return;

  paintable = new_paintable (part->node->bytes);
  gtk_picture_set_paintable (GTK_PICTURE (part->body), paintable);
  gtk_widget_set_visible (part->label, !paintable);
}

const LoamPartClass loam_image_class = { build_image, update_image };

/* ---- Progress ---- */

static GtkWidget *
build_progress (LoamPart *part)
{
  GtkWidget *box = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, LOAM_SPACING);

  part->body = loam_group_add (box, gtk_progress_bar_new ());
  part->label = loam_group_add (box, gtk_label_new (NULL));
  gtk_label_set_ellipsize (GTK_LABEL (part->label), PANGO_ELLIPSIZE_END);
  gtk_widget_set_hexpand (part->body, TRUE);
  gtk_widget_set_valign (part->body, GTK_ALIGN_CENTER);
  /* Whether the whole takes spare width is for its container to say. */
  gtk_widget_set_hexpand (box, FALSE);
  gtk_widget_add_css_class (box, "view-progress");
  loam_widget_set_accessible_label (part->body, _ ("Progress"));
  return box;
}

static void
update_progress (LoamPart *part, const LoamView *old)
{
  double value = part->node->value;
  /* What is nearly done is not rounded up to all. */
  g_autofree char *percent = g_strdup_printf ("%.0f%%", value < 1 ? MIN (value * 100, 99) : 100);
  gboolean has_format = *loam_part_text (part) != '\0';

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (part->body), value);
  set_text (part->label, has_format ? loam_part_text (part) : percent);
  gtk_widget_set_visible (part->label, has_format || part->setting & LOAM_BETWEEN_SECTIONS);
}

const LoamPartClass loam_progress_class = { build_progress, update_progress };

static GtkWidget *
build_spinner (LoamPart *part)
{
  GtkWidget *box = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, LOAM_SPACING);

  gtk_spinner_start (GTK_SPINNER (loam_group_add (box, gtk_spinner_new ())));
  gtk_widget_add_css_class (loam_group_add (box, gtk_label_new (_ ("Loading…"))), "view-label");
  gtk_widget_add_css_class (box, "view-spinner");
  return box;
}

const LoamPartClass loam_spinner_class = { build_spinner };

/* ---- Failures ---- */

static GtkWidget *
build_failure (LoamPart *part)
{
  GtkWidget *box = loam_failure_box_new ();

  part->body = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, LOAM_SPACING);
  loam_failure_box_add_remedy (LOAM_FAILURE_BOX (box), part->body);
  gtk_widget_add_css_class (box, "view-failure");
  return box;
}

/* The text is the error, and its translation the sentence for the user. A message's has the id of
 * the card that failed as its value. */
static void
update_failure (LoamPart *part, const LoamView *old)
{
  const char *sentence = part->node->translated.text;

  loam_failure_box_set (LOAM_FAILURE_BOX (part->widget), (gint64) part->node->value,
                        sentence ? sentence : _ ("This card could not be shown."),
                        part->node->text ? part->node->text : "");
  gtk_widget_set_visible (part->body, part->node->n_children > 0);
  loam_reconcile (part->body, part->node, LOAM_IN_ROW);
}

const LoamPartClass loam_failure_class = { build_failure, update_failure };
