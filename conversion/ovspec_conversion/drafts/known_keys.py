"""Finds the keys of a draft's config that nothing here reads.

A draft that is wired wrongly still gives the right text, only slowly, so nothing else would show
that one of its options was missed.
"""

from typing import Any

from ovspec_conversion.drafts.config import Config

_SECTIONS = ("dflash_config", "eagle_config", "text_config", "transformer_layer_config")
_READ = """
    architectures model_type drafting_method format_version target_fingerprint vocab_size
    num_attention_heads rms_norm_eps hidden_act hidden_activation quantization_config
    rope_parameters rope_scaling rope_theta partial_rotary_factor rope_is_neox_style is_neox_style
    max_position_embeddings original_max_position_embeddings
    layer_types sliding_window use_sliding_window
    eagle_aux_hidden_state_layer_ids aux_hidden_states_layer_ids use_aux_hidden_state fc_norm
    norm_before_fc norm_before_residual norm_output image_embeddings speculators_model_type
    block_size mask_token_id target_layer_ids projector_type causal is_causal use_swa
    input_embedding_scale output_multiplier final_logit_softcapping sample_from_anchor
    swa_window_size selector_top_k use_ordered_embeddings centroid_intermediate_top_k
    dim n_layers n_heads norm_eps activation moe yarn llama_4_scaling
    qk_nope_head_dim qk_rope_head_dim v_head_dim
"""
_SHOWN_BY_TENSORS = """
    hidden_size intermediate_size num_hidden_layers num_key_value_heads head_dim draft_vocab_size
    target_hidden_size attention_bias mlp_bias bias qkv_bias tie_word_embeddings attention_mode
    markov_rank markov_head_type enable_confidence_head confidence_head_with_markov
    conv_kernel_size conv_group_size selector_rank
    backbone_hidden_size num_centroids global_head_dim num_global_key_value_heads attention_k_eq_v
    num_kv_shared_layers hidden_size_per_layer_input vocab_size_per_layer_input enable_moe_block
    use_double_wide_mlp hidden_dim n_kv_heads q_lora_rank kv_lora_rank tied_embeddings
"""
_OF_NO_EFFECT = """
    _name_or_path auto_map dtype torch_dtype transformers_version use_cache initializer_range
    attention_dropout pretraining_tp id2label label2id chunk_size_feed_forward is_encoder_decoder
    output_attentions output_hidden_states return_dict max_window_layers max_seq_len
    speculators_config speculators_version embed_requires_grad target_model_type modal_type
    num_target_layers num_anchors confidence_head_alpha decoder_sparse_step
"""
_KNOWN = {*f"{_READ} {_SHOWN_BY_TENSORS} {_OF_NO_EFFECT}".split(), *_SECTIONS}
# NVIDIA's trainer writes these options out. They are not read, so only these values are right.
_USUAL: dict[str, Any] = {"use_input_layernorm_in_first_layer": True, "use_last_layernorm": True}
_USUAL |= {"use_mtp_layernorm": False, "parallel_draft_step": 1, "parallel_drafting": False}


def unknown_keys(config: Config) -> list[str]:
    sections = [config, *(config[name] for name in _SECTIONS if isinstance(config.get(name), dict))]
    return sorted(
        {
            key
            for section in sections
            for key, value in section.items()
            if value != _USUAL.get(key) and value is not None
            if key not in _KNOWN and not key.endswith("_token_id")
        }
    )
