/* Smalltalk builds its own tree from a flat list of the nodes, in document order. A query passes
 * the source again and gets positions in that list, so no pointer to libxml2 is ever in the heap.
 * The last document stays parsed, which makes a query for each item of a feed cheap. */
#include "access/markup.h"

#include <libxml/HTMLparser.h>
#include <libxml/HTMLtree.h>
#include <libxml/xpath.h>
#include <libxml/xpathInternals.h>
#include <string.h>

/* Parsing cannot be interrupted; this much takes about a second. */
#define MAX_SOURCE_BYTES (32 * 1024 * 1024)
#define MAX_XPATH_STEPS 20000000

enum { KIND_DOCUMENT, KIND_ELEMENT, KIND_ATTRIBUTE, KIND_TEXT };

typedef struct {
  GBytes *source;
  gboolean is_html;
  xmlDoc *tree;
  GPtrArray *nodes; /* Each has its position, from 1, in its _private field. */
  xmlXPathContext *queries;
} Document;

static void
document_free (gpointer data)
{
  Document *document = data;

  g_bytes_unref (document->source);
  g_ptr_array_unref (document->nodes);
  xmlXPathFreeContext (document->queries);
  xmlFreeDoc (document->tree);
  g_free (document);
}

static GPrivate last_document = G_PRIVATE_INIT (document_free);

static int
kind_of (const xmlNode *node)
{
  switch (node->type) {
  case XML_DOCUMENT_NODE:
  case XML_HTML_DOCUMENT_NODE:
    return KIND_DOCUMENT;
  case XML_ELEMENT_NODE:
    return KIND_ELEMENT;
  case XML_ATTRIBUTE_NODE:
    return KIND_ATTRIBUTE;
  case XML_TEXT_NODE:
  case XML_CDATA_SECTION_NODE:
    return KIND_TEXT;
  default:
    return -1;
  }
}

static void
number (Document *document, xmlNode *node)
{
  g_ptr_array_add (document->nodes, node);
  node->_private = GUINT_TO_POINTER (document->nodes->len);
}

/* Queries use the prefixes that the document does. A default namespace is dropped, so that //entry
 * finds an Atom feed's entries, as everybody expects and XPath 1.0 does not. */
static void
number_element (Document *document, xmlNode *element)
{
  number (document, element);
  if (element->ns && !element->ns->prefix)
    element->ns = NULL;
  for (const xmlNs *space = element->nsDef; space; space = space->next)
    if (space->prefix)
      xmlXPathRegisterNs (document->queries, space->prefix, space->href);
  for (xmlAttr *attribute = element->properties; attribute; attribute = attribute->next)
    number (document, (xmlNode *) attribute);
}

static void
number_all (Document *document)
{
  xmlNode *root = (xmlNode *) document->tree;

  for (xmlNode *node = root; node;) {
    if (kind_of (node) == KIND_ELEMENT)
      number_element (document, node);
    else if (kind_of (node) >= 0)
      number (document, node);

    if (node->children && (node == root || kind_of (node) == KIND_ELEMENT)) {
      node = node->children;
      continue;
    }
    while (node != root && !node->next)
      node = node->parent;
    node = node != root ? node->next : NULL;
  }
}

static void
refuse_entity (void *data, const xmlChar *name, int type, const xmlChar *public_id,
               const xmlChar *system_id, xmlChar *content)
{
  xmlParserCtxt *parser = data;

  parser->_private = parser;
  xmlStopParser (parser);
}

static xmlDoc *
parse_xml (StVm *vm, const char *text, int length)
{
  xmlParserCtxt *parser = xmlNewParserCtxt ();
  int options = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_IGNORE_ENC;

  parser->sax->entityDecl = refuse_entity;

  xmlDoc *tree = xmlCtxtReadMemory (parser, text, length, NULL, "UTF-8", options);
  const xmlError *error = xmlCtxtGetLastError (parser);

  if (parser->_private) {
    g_clear_pointer (&tree, xmlFreeDoc);
    st_vm_raise (vm, "XMLParseException", "The document declares an entity, which is not allowed.");
  } else if (!tree) {
    g_autofree char *why =
        g_strchomp (g_strdup (error && error->message ? error->message : "it is empty"));

    st_vm_raise (vm, "XMLParseException", "This is not well-formed XML, at line %d: %s",
                 error ? error->line : 1, why);
  }
  xmlFreeParserCtxt (parser);
  return tree;
}

static xmlDoc *
parse_html (const char *text, int length)
{
  int options =
      HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
  xmlDoc *tree = htmlReadMemory (text, length, NULL, "UTF-8", options);

  return tree ? tree : htmlNewDocNoDtD (NULL, NULL);
}

static gboolean
is_same (const Document *document, const guint8 *text, gsize length, gboolean is_html)
{
  return document && document->is_html == is_html && g_bytes_get_size (document->source) == length
         && (length == 0 || memcmp (g_bytes_get_data (document->source, NULL), text, length) == 0);
}

/* The source is UTF-8 bytes. Answers NULL once it has raised an error, or to fail the primitive. */
static Document *
open_document (StVm *vm, StValue source, StValue html)
{
  if (st_kind_of (source) != ST_KIND_BYTES)
    return NULL;

  const guint8 *text = st_bytes_data (source);
  gsize length = st_object_n_elements (source);
  gboolean is_html = html == ST_TRUE;

  if (is_same (g_private_get (&last_document), text, length, is_html))
    return g_private_get (&last_document);
  if (length > MAX_SOURCE_BYTES) {
    st_vm_raise (vm, "XMLParseException", "The document is larger than %d MB.",
                 MAX_SOURCE_BYTES >> 20);
    return NULL;
  }

  xmlInitParser ();
  xmlDoc *tree = is_html ? parse_html ((const char *) text, (int) length)
                         : parse_xml (vm, (const char *) text, (int) length);

  if (!tree)
    return NULL;

  Document *document = g_new (Document, 1);

  *document = (Document){ g_bytes_new (text, length), is_html, tree, g_ptr_array_new (),
                          xmlXPathNewContext (tree) };
  number_all (document);
  xmlXPathOrderDocElems (tree);
  g_private_replace (&last_document, document);
  return document;
}

static StValue
name_of (StVm *vm, const xmlNode *node)
{
  if (kind_of (node) != KIND_ELEMENT && kind_of (node) != KIND_ATTRIBUTE)
    return ST_NIL;

  const char *prefix = node->ns ? (const char *) node->ns->prefix : NULL;
  g_autofree char *name =
      prefix ? g_strconcat (prefix, ":", node->name, NULL) : g_strdup ((const char *) node->name);

  return st_symbol_new (vm, name, -1);
}

static StValue
text_of (StVm *vm, const xmlNode *node)
{
  if (kind_of (node) < KIND_ATTRIBUTE)
    return ST_NIL;

  xmlChar *text = xmlNodeGetContent (node);
  StValue string = st_string_new (vm, text ? (const char *) text : "", -1);

  xmlFree (text);
  return string;
}

/* Answers the kind, the parent's position, the name and the text of each node in turn. */
static StValue
markup_parse (StVm *vm, const StValue *args)
{
  const Document *document = open_document (vm, args[1], args[2]);
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (StValue));

  if (!document)
    return ST_NONE;
  for (guint i = 0; i < document->nodes->len; i++) {
    const xmlNode *node = document->nodes->pdata[i];
    StValue parts[] = { st_int (kind_of (node)),
                        st_int (i > 0 ? GPOINTER_TO_UINT (node->parent->_private) : 0),
                        name_of (vm, node), text_of (vm, node) };

    if (parts[2] == ST_NONE || parts[3] == ST_NONE)
      return ST_NONE;
    g_array_append_vals (values, parts, G_N_ELEMENTS (parts));
  }
  return st_array_new (vm, (StValue *) (gpointer) values->data, values->len);
}

static StValue
positions_of (StVm *vm, const xmlNodeSet *nodes)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (StValue));

  for (int i = 0; nodes && i < nodes->nodeNr; i++)
    if (kind_of (nodes->nodeTab[i]) >= 0 && nodes->nodeTab[i]->_private)
      g_array_append_vals (
          values, &(StValue){ st_int (GPOINTER_TO_UINT (nodes->nodeTab[i]->_private)) }, 1);
  return st_array_new (vm, (StValue *) (gpointer) values->data, values->len);
}

static StValue
result_of (StVm *vm, const xmlXPathObject *result)
{
  switch (result->type) {
  case XPATH_BOOLEAN:
    return st_bool (result->boolval);
  case XPATH_NUMBER:
    return st_float_new (vm, result->floatval);
  case XPATH_STRING:
    return st_string_new (vm, (const char *) result->stringval, -1);
  default:
    return positions_of (vm, result->nodesetval);
  }
}

static void
say_nothing (void *data, const char *format, ...)
{
}

/* The arguments are the source, whether it is HTML, the query and the position to start from. */
static StValue
markup_query (StVm *vm, const StValue *args)
{
  const Document *document = open_document (vm, args[1], args[2]);
  g_autofree char *query = st_string_dup (args[3]);

  if (!document || !query || !st_is_int (args[4])
      || (guint64) st_int_value (args[4]) - 1 >= document->nodes->len)
    return ST_NONE;

  xmlSetGenericErrorFunc (NULL, say_nothing);
  document->queries->opLimit = MAX_XPATH_STEPS;
  document->queries->opCount = 0;

  xmlXPathObject *result = xmlXPathNodeEval (document->nodes->pdata[st_int_value (args[4]) - 1],
                                             (const xmlChar *) query, document->queries);

  if (!result)
    return st_vm_raise (vm, "XPathException", "The query “%.200s” %s.", query,
                        document->queries->opCount >= MAX_XPATH_STEPS
                            ? "takes too long"
                            : "is not valid XPath 1.0 for this document");

  StValue answer = result_of (vm, result);

  xmlXPathFreeObject (result);
  return answer;
}

const StPrimitive loam_markup_primitives[] = {
  { "markup.parse", 2, markup_parse },
  { "markup.query", 4, markup_query },
  { NULL },
};
