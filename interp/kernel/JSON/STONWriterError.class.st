"
I report an object that STONJSON cannot write.
"
Class {
	#name : 'STONWriterError',
	#superclass : 'Error',
	#category : 'JSON',
	#package : 'JSON'
}
