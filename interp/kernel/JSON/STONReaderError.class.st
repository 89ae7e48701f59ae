"
I report text that STONJSON cannot read, and say where.
"
Class {
	#name : 'STONReaderError',
	#superclass : 'Error',
	#category : 'JSON',
	#package : 'JSON'
}
