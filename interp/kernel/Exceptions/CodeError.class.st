"
Source could not be compiled. The text gives the line, the column and what was expected.
"
Class {
	#name : 'CodeError',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
