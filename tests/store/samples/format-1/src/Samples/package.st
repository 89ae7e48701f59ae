Package { #name : 'Samples' }
