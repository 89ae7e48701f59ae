"
Something read-only was to be changed. Literal strings and arrays are read-only; change a copy.
"
Class {
	#name : 'ModificationForbidden',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
